package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/sim"
)

// SpeedLimit holds every cell to cell.max_speed. The rules that steer rivals
// never ask for more, so only an edit can leave one over it.
var SpeedLimit = sim.System{Name: "SpeedLimit", Run: limitSpeed}

func limitSpeed(w *sim.World) {
	limit := w.Tuning.Cell.MaxSpeed
	for _, p := range archetypes.PlayerCells.In(w) {
		p.Velocity.Vec = p.Velocity.Limit(limit)
	}
	if w.Retuned {
		for _, r := range archetypes.Rivals.In(w) {
			r.Velocity.Vec, r.Cruise = r.Velocity.Limit(limit), min(r.Cruise, limit)
		}
	}
}
