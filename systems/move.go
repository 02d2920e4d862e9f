package systems

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// Move carries everything along its velocity.
var Move = sim.System{Name: "Move", Run: move}

// Movers finds everything that has a velocity.
var Movers = sim.NewQuery[struct {
	*components.Position
	*components.Velocity
}]()

var swept = sim.NewQuery[struct {
	*components.Position
	*components.Previous
}]()

func move(w *sim.World) {
	for _, s := range swept.In(w) {
		s.Previous.Vec = s.Position.Vec
	}
	for _, m := range Movers.In(w) {
		m.Position.Vec = m.Position.Add(m.Velocity.Scale(sim.Dt))
	}
}
