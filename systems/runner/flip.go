package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

// Flip turns gravity over. It needs footing, or the runner could hover for ever.
var Flip = sim.System{Name: "Flip", Run: flip}

func flip(w *sim.World) {
	r := archetypes.RunnerOf(w)
	if !takeOff(w, r, components.Flip, &r.FlipBuffer) {
		return
	}
	announce(w, r, events.Flipped, r.Size.Y)
	turnOver(w, r)
	setFallSpeed(r, w.Tuning.Jump.FlipPush)
}

// turnOver gives an airborne runner the other side's gravity.
func turnOver(w *sim.World, r *archetypes.Runner) {
	r.Slide = 0
	pose(w, r) // stand up while the feet are still on this side
	r.Side, r.Flipping = r.Side.Other(), true
}
