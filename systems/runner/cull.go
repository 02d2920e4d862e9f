package runner

import (
	"tunecade/archetypes"
	"tunecade/internal/sim"
)

// Cull removes the course once it is well behind the view.
var Cull = sim.System{Name: "Cull", Run: cull}

func cull(w *sim.World) {
	const every = 16 // ticks: there is no hurry
	if w.Tick%every != 0 {
		return
	}
	behind := w.Camera.Centre.X - w.Camera.Size.X
	for _, p := range archetypes.Pieces.In(w) {
		if p.Position.X+p.Size.X < behind {
			w.Remove(p.ID)
		}
	}
}
