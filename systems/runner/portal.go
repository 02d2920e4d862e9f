package runner

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

// Portal turns gravity to the side of a portal that the runner touches, or of the farthest if it touches several.
// The runner keeps its velocity.
var Portal = sim.System{Name: "Portal", Run: portal}

func portal(w *sim.World) {
	r := archetypes.RunnerOf(w)
	for _, p := range slices.Backward(archetypes.Portals.In(w)) {
		box := components.Box(p.Position, p.Size)
		if !box.Overlaps(r.Swept()) {
			continue
		}
		if p.Side != r.Side {
			loseFooting(r)
			turnOver(w, r)
			r.Jumping = false
			w.Emit(sim.Event{Kind: events.Ported, At: r.Box().Centre(), Size: r.Size.Y, ID: p.ID, By: r.ID, Player: true})
		}
		return
	}
}
