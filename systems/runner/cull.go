package runner

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// Cull removes the course once it is well behind the view.
var Cull = sim.System{Name: "Cull", Run: cull}

var pieces = sim.NewQuery[struct {
	ID sim.ID
	*components.Position
	*components.Size
}](components.PieceTag)

func cull(w *sim.World) {
	behind := w.Camera.Centre.X - w.Camera.Size.X
	for _, p := range pieces.In(w) {
		if p.Position.X+p.Size.X < behind {
			w.Remove(p.ID)
		}
	}
}
