package systems

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// Expire removes what has outlived its [components.Lifetime].
var Expire = sim.System{Name: "Expire", Run: expire}

var mortals = sim.NewQuery[struct {
	ID sim.ID
	*components.Lifetime
}]()

func expire(w *sim.World) {
	for _, m := range mortals.In(w) {
		m.Left--
		if m.Left <= 0 {
			w.Remove(m.ID)
		}
	}
}
