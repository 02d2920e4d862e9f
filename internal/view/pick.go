package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

type boxed struct {
	ID sim.ID
	*components.Position
	*components.Size
}

type round struct {
	ID sim.ID
	*components.Position
	*components.Radius
}

var (
	boxes   = sim.NewQuery[boxed]()
	circles = sim.NewQuery[round]()
)

// EntityAt returns the smallest entity that covers a point of the world.
func EntityAt(w *sim.World, p num.Vec) (id sim.ID, found bool) {
	smallest := math.Inf(1)
	consider := func(candidate sim.ID, width float64) {
		if width <= smallest {
			id, smallest, found = candidate, width, true
		}
	}
	var torus num.Torus
	if dish, ok := archetypes.Dishes.First(w); ok {
		torus, p = dish.Torus, dish.Torus.Wrap(p)
	}
	for _, c := range circles.In(w) {
		if torus.Between(p, c.Position.Vec).Within(c.R) {
			consider(c.ID, 2*c.R)
		}
	}
	for _, b := range boxes.In(w) {
		if components.Box(b.Position, b.Size).Nearest(p) == p {
			consider(b.ID, b.Size.Len())
		}
	}
	for _, platform := range archetypes.Platforms.In(w) { // they are drawn out past their boxes
		if !platform.IsSlab() && platform.Left() <= p.X && p.X <= platform.Right() && platform.Side.Y(p.Y) < 0 {
			consider(platform.ID, platform.Size.Len())
		}
	}
	return id, found
}
