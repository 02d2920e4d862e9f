package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// PixelsPerMetre is the scale of the runner's score.
const PixelsPerMetre = 40

// Pace keeps the runner at the minimum pace or sprinting, and scores the
// distance. A sprint runs the clock faster with it, so the runner meets every
// gap with the minimum pace that the gap was laid for.
var Pace = system("Pace", pace)

func pace(w *sim.World, r *archetypes.Runner) {
	if r.Grounded {
		r.Sprinting = r.Held.Has(components.Sprint)
	}
	rate := 1.0
	if r.Sprinting {
		rate = w.Tuning.Pace.Sprint
	}
	from := w.Run.Clock
	w.Run.Clock += num.Mul(rate, sim.Dt)
	r.Velocity.X = num.Mul(rate, w.Tuning.Pace.Minimum.Mean(from, w.Run.Clock))
	w.Run.Score += num.Mul(r.Velocity.X, sim.Dt/PixelsPerMetre)
}
