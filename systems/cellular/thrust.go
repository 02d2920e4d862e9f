package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Thrust pushes players' cells the way they steer, against friction. A diagonal
// is no stronger than a straight line. Scale reads the game's share of cell.thrust.
func Thrust(scale func(*tuning.Tuning) float64) sim.System {
	return sim.System{Name: "Thrust", Run: func(w *sim.World) { thrust(w, scale(w.Tuning)) }}
}

func thrust(w *sim.World, share float64) {
	tuned := &w.Tuning.Cell
	kept, push := 1-num.Mul(tuned.Friction, sim.Dt), tuned.Thrust*share*sim.Dt
	for _, p := range archetypes.PlayerCells.In(w) {
		p.Velocity.Vec = p.Velocity.Scale(kept).Add(p.Held.Direction().Scale(push))
	}
}
