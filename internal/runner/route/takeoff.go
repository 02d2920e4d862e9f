package route

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// A TakeOff is a jump or a flip that a played run needed, set against the window in which it would have worked.
type TakeOff struct {
	Window
	Late   float64 // ticks after the window's last; under 0 for a press in it or before it
	Known  Bound
	Hurdle bool // what it had to pass was a hazard, and not a gap or a wall
	Moving bool // something that moves was near, so the window had to be guessed as well as hit
	Fatal  bool // the runner never landed again
}

// A Bound says how a press that was meant stands to the one that is seen.
type Bound uint8

// The bounds.
const (
	Exactly   Bound = iota
	OrEarlier       // it came on landing, as soon as it could
	OrLater         // it had not come when the last chance went by
)

// A Stopwatch times the take-offs of a run as it is played. Slides are not timed, since one can begin at any time.
type Stopwatch struct {
	// TakeOffs leaves out any that nothing called for, and hops that came down short of the danger.
	TakeOffs []TakeOff

	trial   *sim.World
	held    components.Buttons // throughout a trial
	landed  sim.Snapshot       // the start of the latest stretch with footing
	running bool               // that stretch is not over
	spent   bool               // it ended in a take-off
	waiting bool               // a take-off was pressed just before it began
	pressed int                // the tick of the latest press of either take-off
	last    chance             // the latest with footing
	flight  *TakeOff           // under way
}

// A chance is a tick at which the runner could take off.
type chance struct {
	tick    int
	x, step float64 // px; px a tick
	sprints bool
}

// Step plays a tick of the run.
func (s *Stopwatch) Step(w *sim.World, in sim.Inputs) {
	const eager = 15 // ticks before a landing in which a press is meant for after it
	r := archetypes.RunnerOf(w)
	if (in[0] &^ r.Held).Has(jump | flip) {
		s.pressed = w.Tick
	}
	if r.Footing > 0 && !s.running {
		s.endFlight(r.Position.X, false)
		w.SnapshotInto(&s.landed)
		s.waiting = s.pressed > max(s.last.tick, w.Tick-eager)
		s.spent = false
	}
	s.running = r.Footing > 0
	x := r.Position.X
	w.Step(in)
	if s.running {
		r = archetypes.RunnerOf(w)
		s.last = chance{w.Tick - 1, x, r.Velocity.X * sim.Dt, r.Sprinting}
	}
	for _, e := range w.Events {
		switch e.Kind {
		case events.Jumped:
			s.flight, s.spent, s.running = s.measure(w, Exactly, Move(jump)), true, false
		case events.Flipped:
			s.flight, s.spent, s.running = s.measure(w, Exactly, Move(flip)), true, false
		}
	}
	died := w.Run.Outcome == components.Died
	if died && !s.spent && s.landed.Tuning != nil {
		s.flight = s.measure(w, OrLater, Move(jump), Move(flip))
	}
	if w.Over() {
		s.endFlight(archetypes.RunnerOf(w).Position.X, died)
	}
}

func (s *Stopwatch) endFlight(x float64, fatal bool) {
	if s.flight != nil && (fatal || x > s.flight.Beyond) {
		s.flight.Fatal = fatal
		s.TakeOffs = append(s.TakeOffs, *s.flight)
	}
	s.flight = nil
}

// measure plays the latest stretch again, at the pace that it ended with, to find the window of a move.
// It is nil if the runner was in no danger, or if no such move gets past it.
func (s *Stopwatch) measure(w *sim.World, known Bound, moves ...Move) *TakeOff {
	const before, after = sim.TicksPerSecond, 2 * sim.TicksPerSecond // the last chance
	trial := s.rewind(w)
	for !trial.Over() && trial.Tick < s.last.tick-before {
		trial.Step(sim.Inputs{})
	}
	window, ok := NextWindow(trial, moves, before+after)
	if !ok {
		return nil
	}
	t := &TakeOff{Window: window, Late: (s.last.x - window.X) / s.last.step, Known: known}
	if s.waiting && (known == OrLater || s.last.tick == s.landed.Tick) {
		t.Known, t.Late = OrEarlier, float64(s.landed.Tick-window.Last)
	}
	for !trial.Over() {
		trial.Step(sim.Inputs{})
	}
	cause := trial.Run.Fates[0]
	t.Hurdle = cause != components.Fell && cause != components.HitWall
	t.Moving = t.Hurdle && besideMovingPiece(trial, archetypes.RunnerOf(trial))
	return t
}

// rewind returns a world at the start of the latest stretch, in which the runner slides under whatever it can.
func (s *Stopwatch) rewind(w *sim.World) *sim.World {
	if s.trial == nil {
		hold := sim.System{Name: "Hold", Run: func(w *sim.World) {
			w.Inputs[0] |= s.held
			archetypes.RunnerOf(w).Slid = 0 // so the slide never runs out
		}}
		s.trial = sim.NewWorld(0, w.Tuning, w.Level, slices.Concat([]sim.System{hold}, w.Systems))
	}
	s.held = duck
	if s.last.sprints {
		s.held |= sprint
	}
	s.trial.Restore(&s.landed)
	runner.Strip(s.trial)
	r := archetypes.RunnerOf(s.trial)
	r.Held, r.JumpBuffer, r.FlipBuffer = s.held, 0, 0
	return s.trial
}

func besideMovingPiece(w *sim.World, r *archetypes.Runner) bool {
	for _, m := range movingPieces.In(w) {
		if m.Position.X <= r.Position.X+r.Size.X && r.Previous.X <= m.Position.X+m.Size.X {
			return true
		}
	}
	return false
}
