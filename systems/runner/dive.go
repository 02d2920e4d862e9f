package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

// Dive sends the runner straight down on a fresh press of duck in the air.
var Dive = sim.System{Name: "Dive", Run: dive}

func dive(w *sim.World) {
	r := archetypes.RunnerOf(w)
	if r.Grounded || r.Diving || !r.Pressed.Has(components.Duck) {
		return
	}
	r.Diving, r.Footing = true, 0
	setFallSpeed(r, max(fallSpeed(r), w.Tuning.Jump.Dive))
	announce(w, r, events.Dived, fallSpeed(r))
}
