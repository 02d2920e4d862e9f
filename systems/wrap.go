package systems

import "tunecade/internal/sim"

// Wrap brings what leaves the dish back in on the other side.
var Wrap = sim.System{Name: "Wrap", Run: wrap}

func wrap(w *sim.World) {
	torus := dishOf(w).Torus
	for _, m := range movers.In(w) {
		if !torus.Holds(m.Position.Vec) {
			m.Position.Vec = torus.Wrap(m.Position.Vec)
		}
	}
}
