package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Rocks goes over each cell's move again, and slides it along any rock in its way. A drifting cell
// keeps its speed, and turns back out of a corner, so that none comes to rest against a rock.
var Rocks = sim.System{Name: "Rocks", Run: rocks}

func rocks(w *sim.World) {
	m, dish := terrain.Of(w), dishOf(w)
	if !m.HasRocks() {
		return
	}
	for _, p := range archetypes.PlayerCells.In(w) {
		p.Position.Vec, p.Velocity.Vec = m.Slide(cameFrom(dish, p.Position, p.Velocity), p.Velocity.Vec, p.R, sim.Dt)
	}
	water, rivals := m.RockClearance(), archetypes.Rivals.In(w)
	for i := range rivals {
		r := &rivals[i]
		before := r.Velocity.Vec
		if grid.Reach(r.R, before) < water.AtLeast(r.Position.Vec) {
			continue
		}
		to, after := m.Slide(cameFrom(dish, r.Position, r.Velocity), before, r.R, sim.Dt)
		if after == before {
			continue
		}
		r.Position.Vec, r.Velocity.Vec = to, after
		kept := min(before.Len(), r.Cruise)
		switch {
		case dish.Closing || !after.Within(kept):
		case after == (num.Vec{}):
			r.Velocity.Vec = before.WithLen(-kept)
		default:
			r.Velocity.Vec = after.WithLen(kept)
		}
	}
}

// cameFrom returns where a cell was before this tick's move.
func cameFrom(dish *components.Dish, p *components.Position, v *components.Velocity) num.Vec {
	return dish.Torus.Wrap(p.Sub(v.Scale(sim.Dt)))
}

// freeCells moves each cell that a level has placed inside a rock to open water.
func freeCells(w *sim.World) {
	m := terrain.Of(w)
	if !m.HasRocks() {
		return
	}
	for _, c := range archetypes.Cells.In(w) {
		c.Position.Vec = m.Free(c.Position.Vec, c.R)
	}
}
