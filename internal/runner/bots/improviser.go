package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/scout"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// An improviser plays terrain that it has never seen, one thing at a time: it picks the move, aims within the
// window, and misses that aim by a normal error. It has the plain moves, which are all that generated terrain asks for.
type improviser struct {
	profile.Profile
	random num.Random

	target  sim.ID
	slip    float64 // s; the error for this target
	window  reach.Window
	press   float64 // clock time
	look    float64 // clock time at which to think again
	tuning  *tuning.Tuning
	holding components.Buttons
	inFork  bool
	greedy  bool // it takes the rich way of this fork
}

func (b *improviser) Buttons(w *sim.World, _ int) components.Buttons {
	r, clock := archetypes.RunnerOf(w), w.Run.Clock
	if b.holding == components.Duck && clock < b.window.Ready || b.holding == components.Jump && r.Jumping {
		return b.holding
	}
	if b.holding != 0 {
		b.holding, b.target, b.look, b.press = 0, 0, 0, math.Inf(1)
		return 0
	}
	if r.Grounded && (clock >= b.look || w.Tuning != b.tuning) {
		b.think(w, r)
	}
	if r.Footing == 0 {
		b.look = 0
	} else if clock >= b.press {
		b.holding = b.window.Move
	}
	return b.holding
}

// drawError returns by how many seconds a press will be late.
func (b *improviser) drawError() float64 { return num.Mul(b.TimingError, b.random.Normal()) }

func (b *improviser) think(w *sim.World, r *archetypes.Runner) {
	const (
		glance = 0.1 // s between looks at something that is unseen or moving
		near   = 0.8 // s before a window closes, by when every way on is in view
	)
	s := scout.Scout{Model: reach.Of(w, *r), World: w, View: w.Camera.Box().Max.X, Greedy: b.greedy}
	next, moving, ok := nextDemand(&s, r)
	if b.meetsFork(w, next) {
		s.Greedy = b.greedy
		next, moving, ok = nextDemand(&s, r)
	}
	b.tuning, b.look, b.press = w.Tuning, s.Clock+glance, math.Inf(1)
	if !ok {
		return
	}
	if next.ID != b.target {
		b.target, b.slip = next.ID, b.drawError()
	}
	b.window = next.Window
	seen := s.When(next.X - (s.View - s.X))
	// A press takes effect at the next whole tick, half a tick late on average.
	b.press = max(next.Aim(s.Clock)+b.slip-sim.Dt/2, seen+b.Reaction)
	switch {
	case moving:
	case b.look < next.Close-near:
		b.look = next.Close - near
	default:
		b.look = next.Close + glance
	}
}

// timid is the timing error, in s, at which a player never takes the rich way. One with no error always does.
const timid = 0.09

// meetsFork makes up the bot's mind at the first choice of a fork. It keeps to that until there is only one way on.
func (b *improviser) meetsFork(w *sim.World, next scout.Demand) bool {
	if _, leaves := archetypes.Platforms.Find(w, next.ID); !leaves || next.Fork == b.inFork {
		return false
	}
	b.inFork = next.Fork
	if b.inFork {
		b.greedy = b.random.Chance(1 - b.TimingError/timid)
	}
	return b.inFork
}
