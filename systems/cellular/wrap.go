package cellular

import (
	"tunecade/internal/sim"
	"tunecade/systems"
)

// Wrap brings what leaves the dish back in on the other side.
var Wrap = sim.System{Name: "Wrap", Run: wrap}

func wrap(w *sim.World) {
	torus := dishOf(w).Torus
	for _, m := range systems.Movers.In(w) {
		if !torus.Holds(m.Position.Vec) {
			m.Position.Vec = torus.Wrap(m.Position.Vec)
		}
	}
}
