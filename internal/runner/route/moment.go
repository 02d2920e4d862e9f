package route

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// A moment is a tick at which the buttons could change.
type moment struct {
	arrival
	x      float64
	runner components.Runner
	held   components.Buttons // in the tick before
	next   components.Buttons // in the coming tick, if nothing changes
	wait   int                // ticks until the runner has footing
	buffer int                // ticks for which a press waits for that

	window  int  // the least that is accepted here
	plain   bool // only the plain moves are tried here
	sampled bool // one in every window's length is
	copied  bool // into state. Any other is reached by playing on from one that is
	state   sim.Snapshot

	keyed bool
	key   key
}

// An arrival is the index of the moment before, or -1, and the buttons since.
type arrival struct {
	from    int
	buttons components.Buttons
}

// mostMemory is what the snapshots of one search or measurement may hold, in bytes.
const mostMemory = 128 << 20

// note adds the world's present state to the moments. Ways mostly meet on the ground or on a spring, so only there,
// and at the start of a stretch, is it worth a key.
func (s *Search) note(by arrival, starts bool) *moment {
	w, r := s.world, archetypes.RunnerOf(s.world)
	s.moments = slices.Grow(s.moments, 1)[:len(s.moments)+1] // with the memory of any snapshot that was there
	m := &s.moments[len(s.moments)-1]
	m.arrival, m.x, m.runner, m.held = by, r.Position.X, *r.Runner, r.Held
	m.next = Kept(r)
	if s.Hurry && (w.Tick%(sim.TicksPerSecond/2) == 0 || happened(w, events.Landed)) {
		m.next |= sprint
	}
	m.buffer = sim.Ticks(runner.TuningAt(w, m.x).Grace.Buffer)
	m.window = s.Window(r.Position.X)
	m.plain = s.Plain && (s.Except == nil || !s.Except(m.x))
	m.sampled = w.Tick%m.window == 0
	m.keyed = starts || r.Grounded || happened(w, events.Sprung)
	if m.keyed {
		m.key = s.keyOf(w, r)
	}
	m.copied = starts || m.sampled
	return m
}

// keep lets the search come back to the moment that it has just noted.
func (s *Search) keep(m *moment) {
	if !m.copied {
		return
	}
	s.memory -= m.state.Size()
	s.world.SnapshotInto(&m.state)
	s.memory += m.state.Size()
	if s.memory > mostMemory {
		s.Budget = -1
	}
}

// Kept returns the buttons that stay down when a player changes nothing. A flip or a jump that has done all that it can
// is let go, since the next needs a fresh press.
func Kept(r *archetypes.Runner) components.Buttons {
	if r.Jumping || r.JumpBuffer > 0 {
		return r.Held &^ flip
	}
	return r.Held &^ (flip | jump)
}

// noteWaits looks ahead from each moment of the latest stretch to the next one with footing.
func (s *Search) noteWaits(first int) {
	wait := longestHold
	for i := len(s.moments) - 1; i >= first; i-- {
		wait++
		if s.moments[i].runner.Footing > 0 {
			wait = 0
		}
		s.moments[i].wait = wait
	}
}

// goTo puts the world into the state of a moment.
func (s *Search) goTo(i int) {
	from := i
	for !s.moments[from].copied {
		from--
	}
	s.world.Restore(&s.moments[from].state)
	for ; from < i; from++ {
		s.step(s.moments[from].next)
	}
}

// stepOn plays the tick after the latest moment, with no change of buttons.
func (s *Search) stepOn() arrival {
	latest := len(s.moments) - 1
	s.step(s.moments[latest].next)
	return arrival{latest, s.moments[latest].next}
}

func (s *Search) step(b components.Buttons) {
	const overhead = 10 // what a tick costs by itself, in entities
	s.Budget -= overhead + len(s.world.IDs())
	if s.ctx.Err() != nil {
		s.Budget = -1
	}
	s.world.Step(sim.Inputs{b})
	if s.breaksItsTerms() {
		s.world.Run.Outcome = components.Died
	}
}

// breaksItsTerms reports whether the latest tick has spent a shield where none may be, or left a spark that was wanted.
func (s *Search) breaksItsTerms() bool {
	w := s.world
	if s.Gather {
		if _, missed := MissedSpark(w); missed {
			return true
		}
	}
	return happened(w, events.Shattered) && (s.Spends == nil || !s.Spends(archetypes.RunnerOf(w).Position.X))
}

// MissedSpark returns a spark that the runner can no longer take.
func MissedSpark(w *sim.World) (spark archetypes.Spark, missed bool) {
	x := archetypes.RunnerOf(w).Position.X
	for _, spark := range archetypes.Sparks.In(w) {
		if spark.Position.X+spark.Size.X <= x || w.Run.Outcome == components.Won {
			return spark, true
		}
	}
	return spark, false
}

func happened(w *sim.World, kind sim.EventKind) bool {
	for i := range w.Events {
		if w.Events[i].Kind == kind {
			return true
		}
	}
	return false
}
