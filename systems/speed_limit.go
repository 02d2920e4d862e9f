package systems

import (
	"tunecade/internal/sim"
)

// SpeedLimit holds every cell to cell.max_speed.
var SpeedLimit = sim.System{Name: "SpeedLimit", Run: limitSpeed}

func limitSpeed(w *sim.World) {
	limit := w.Tuning.Cell.MaxSpeed
	for _, m := range movers.In(w) {
		if !m.Velocity.Within(limit) {
			m.Velocity.Vec = m.Velocity.WithLen(limit)
		}
	}
}
