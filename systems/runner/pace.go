package runner

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// PixelsPerMetre is the scale of the runner's score.
const PixelsPerMetre = 40

// Pace keeps the runner at the minimum pace or sprinting, and scores the
// distance. A sprint runs the clock faster with it, so the runner meets every
// gap with the minimum pace that the gap was laid for. So does a zone's own pace.
var Pace = sim.System{Name: "Pace", Run: pace}

func pace(w *sim.World) {
	r := archetypes.RunnerOf(w)
	if r.Grounded {
		r.Sprinting = r.Held.Has(components.Sprint)
	}
	rate := 1.0
	if r.Sprinting {
		rate = w.Tuning.Pace.Sprint
	}
	from, minimum := w.Run.Clock, w.Tuning.Pace.Minimum
	w.Run.Clock += num.Mul(rate, sim.Dt)
	r.Velocity.X = num.Mul(rate, minimum.Mean(from, w.Run.Clock))
	if own := ownTuning(w); own != w.Tuning && !slices.Equal(own.Pace.Minimum, minimum) {
		w.Run.Clock = own.Pace.Minimum.Until(from, num.Mul(r.Velocity.X, sim.Dt))
	}
	w.Run.Score += num.Mul(r.Velocity.X, sim.Dt/PixelsPerMetre)
}
