package view

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

type mover struct {
	ID sim.ID
	*components.Position
	*components.Velocity
}

var movers = sim.NewQuery[mover]()

// lagOf returns the part of a tick by which the picture of a world trails it.
func lagOf(w *sim.World, fraction float64) float64 {
	if w.Tick == 0 || w.Over() {
		return 0
	}
	return 1 - fraction
}

// behind returns where something that moves steadily was at the moment of the picture.
func (f *frame) behind(position num.Vec, v *components.Velocity) num.Vec {
	return position.Sub(v.Scale(f.lag * sim.Dt))
}

// placeOf returns where any entity was at the moment of the picture.
func (f *frame) placeOf(id sim.ID, p *components.Position) num.Vec {
	if r, ok := archetypes.Runners.Find(f.world, id); ok {
		return p.Lerp(r.Previous.Vec, f.lag) // a landing changes its velocity within the tick
	}
	if m, ok := movers.Find(f.world, id); ok {
		return f.behind(p.Vec, m.Velocity)
	}
	return p.Vec
}
