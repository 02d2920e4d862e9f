package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems"
)

// Famine ends a long round of a duel: both players waste away at one rate, so
// the smaller must eat or lose.
var Famine = sim.System{Name: "Famine", Run: famine}

func famine(w *sim.World) {
	tuned, dish := &w.Tuning.Duel, dishOf(w)
	dish.Famine = dish.Pause == 0 && dish.Age >= sim.Ticks(tuned.FamineAfter)
	if dish.Famine {
		starve(w, tuned.Famine)
	}
}

// starve shrinks every player at a rate, in px/s, and kills those with nothing left.
func starve(w *sim.World, rate float64) {
	for _, p := range archetypes.PlayerCells.In(w) {
		p.R -= num.Mul(rate, sim.Dt)
		if p.R <= 0 {
			systems.Kill(w, p.ID, p.Seat, components.Starved, p.Position.Vec, w.Tuning.Cell.Radius)
			w.Remove(p.ID)
		}
	}
	w.Sweep()
}
