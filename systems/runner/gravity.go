package runner

import (
	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// Gravity pulls on an airborne runner. It follows [systems.Move] and adds the rest of
// the exact step, so that flight agrees with the arcs that gaps are sized by.
var Gravity = sim.System{Name: "Gravity", Run: gravity}

func gravity(w *sim.World) {
	r := archetypes.RunnerOf(w)
	if r.Grounded {
		return
	}
	pull := num.Mul(w.Tuning.Jump.Gravity, r.Side.Down())
	r.Position.Y += reach.Drop(pull, sim.Dt)
	r.Velocity.Y += num.Mul(pull, sim.Dt)
}
