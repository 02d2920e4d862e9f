package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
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
	for _, r := range archetypes.Rivals.In(w) {
		before := r.Velocity.Vec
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

// steer turns a rival's straight way to a cell of a radius into one that leads round the rocks, and is no longer than
// longest. Each rival plans five times a second, in its turn.
func steer(w *sim.World, m *terrain.Map, r archetypes.Rival, way num.Vec, radius, longest float64) num.Vec {
	const planEvery = 12 // ticks
	if !m.HasRocks() {
		return way
	}
	if (w.Tick+int(r.ID))%planEvery == 0 {
		goal := dishOf(w).Torus.Wrap(r.Position.Add(way))
		plan := m.Way(terrain.Body{At: r.Position.Vec, Radius: r.R}, goal, r.R+num.Half(radius), longest)
		r.Detour = components.Detour{}
		if !plan.Straight {
			r.Detour = components.DetourAlong(plan.Heading)
		}
	}
	if r.Detour != (components.Detour{}) {
		return r.Detour.Heading()
	}
	return way
}
