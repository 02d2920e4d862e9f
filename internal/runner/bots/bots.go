// Package bots holds the model players of a course: see [sim.Bot].
package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// All lists the bots from the weakest to the strongest.
var All = []sim.Bot{
	sim.Idle,
	Model("novice", profile.Novice),
	Model("average", profile.Average),
	Model("expert", profile.Expert),
	{Name: "perfect", New: func(uint64) sim.Controller { return new(route.Perfect) }},
}

// earliestAim is how long before a window closes the bot aims, at most, in
// seconds. In a shorter window it aims at the middle.
const earliestAim = 0.22

// Model returns a runner with the faults of a profile.
func Model(name string, traits profile.Profile) sim.Bot {
	return sim.Bot{Name: name, New: func(seed uint64) sim.Controller {
		return &runner{Profile: traits, random: num.NewRandom(seed, 1)}
	}}
}

// runner deals with one thing at a time: it picks the move, aims within the
// window, and misses that aim by a normal error.
type runner struct {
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

func (b *runner) Buttons(w *sim.World, _ int) components.Buttons {
	r, clock := archetypes.Runners.In(w)[0], w.Run.Clock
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

func (b *runner) think(w *sim.World, r archetypes.Runner) {
	const glance = 0.1 // s between looks at something that is unseen or moving
	m := reach.Of(w, r)
	next, ok := nextDemand(w, m, r)
	b.tuning, b.look, b.press = w.Tuning, m.Clock+glance, math.Inf(1)
	if !ok {
		return
	}
	if next.id != b.target {
		b.target, b.slip = next.id, num.Mul(b.TimingError, b.random.Normal())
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
