package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// earliestAim is how long before a window closes the bot aims, at most, in
// seconds. In a shorter window it aims at the middle.
const earliestAim = 0.22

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
}

func (b *improviser) Buttons(w *sim.World, _ int) components.Buttons {
	r, clock := runnerOf(w), w.Run.Clock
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

func (b *improviser) think(w *sim.World, r archetypes.Runner) {
	const glance = 0.1 // s between looks at something that is unseen or moving
	m := reach.Of(w, r)
	next, ok := nextDemand(w, m, r)
	b.tuning, b.look, b.press = w.Tuning, m.Clock+glance, math.Inf(1)
	if !ok {
		return
	}
	if next.id != b.target {
		b.target, b.slip = next.id, b.drawError()
	}
	b.window = next.window
	aim := b.window.Close - earliestAim
	if b.window.Move != components.Duck {
		// Nobody can jump before landing, so a short run-up moves the middle.
		aim = max(aim, num.Half(max(b.window.Open, min(m.Clock, b.window.Close-earliestAim))+b.window.Close))
	}
	seen := m.When(next.x - (w.Camera.Box().Max.X - m.X))
	// A press takes effect at the next whole tick, half a tick late on average.
	b.press = max(aim+b.slip-sim.Dt/2, seen+b.Reaction)
	if !next.moving {
		b.look = b.window.Close + glance
	}
}
