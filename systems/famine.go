package systems

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Famine ends a long round of a duel: both players waste away at one rate, so
// the smaller must eat or lose.
var Famine = sim.System{Name: "Famine", Run: famine}

func famine(w *sim.World) {
	tuned, dish := &w.Tuning.Duel, dishOf(w)
	if dish.Famine = dish.Pause == 0 && dish.Age >= sim.Ticks(tuned.FamineAfter); !dish.Famine {
		return
	}
	for _, p := range archetypes.PlayerCells.In(w) {
		if p.R -= num.Mul(tuned.Famine, sim.Dt); p.R <= 0 {
			kill(w, p.ID, p.Seat, components.Starved, p.Position.Vec, w.Tuning.Cell.Radius)
			w.Remove(p.ID)
		}
	}
	w.Sweep()
}
