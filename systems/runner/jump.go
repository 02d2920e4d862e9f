package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Jump launches the runner, and cuts the rise short when the button is let go.
var Jump = sim.System{Name: "Jump", Run: jump}

func jump(w *sim.World) {
	r := archetypes.RunnerOf(w)
	switch {
	case takeOff(w, r, components.Jump, &r.JumpBuffer):
		r.Jumping = true
		setFallSpeed(r, -w.Tuning.Jump.Velocity)
		announce(w, r, events.Jumped, w.Tuning.Jump.Velocity)
	case fallSpeed(r) >= 0:
		r.Jumping = false
	case r.Jumping && !r.Held.Has(components.Jump):
		r.Jumping = false
		r.Velocity.Y = num.Mul(r.Velocity.Y, w.Tuning.Jump.Cut)
	}
}
