package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Metabolism shrinks a grown player back towards the starting size, so that
// nobody outgrows survival.
var Metabolism = sim.System{Name: "Metabolism", Run: metabolism}

func metabolism(w *sim.World) {
	for _, p := range archetypes.PlayerCells.In(w) {
		if extra := p.R - w.Tuning.Cell.Radius; extra > 0 {
			p.R -= num.Mul(extra*w.Tuning.Survival.Shrink, sim.Dt)
		}
	}
}
