package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// What steering may cost.
const (
	planEvery = 12  // ticks between one rival's plans, or twice that when they all close in
	stampede  = 100 // rivals closing in, beyond which each only skirts what is just ahead
	justAhead = 60  // px
)

// steer turns a rival's straight way to a cell of a radius into one that leads round the rocks, and is no longer than longest.
func steer(w *sim.World, m *terrain.Map, r archetypes.Rival, way num.Vec, radius, longest float64) num.Vec {
	if !m.HasRocks() {
		return way
	}
	every := planEvery
	if dishOf(w).Closing {
		every *= 2
	}
	if (w.Tick+int(r.ID))%every == 0 {
		r.Detour = plan(w, m, terrain.Body{At: r.Position.Vec, Radius: r.R}, way, radius, longest)
	}
	if r.Detour != (components.Detour{}) {
		return r.Detour.Heading()
	}
	return way
}

func plan(w *sim.World, m *terrain.Map, body terrain.Body, way num.Vec, radius, longest float64) components.Detour {
	dish := dishOf(w)
	if dish.Closing && RivalsLeft(w) > stampede {
		return components.DetourAlong(m.Skirt(body, way.WithLen(1), justAhead))
	}
	found := m.Way(body, dish.Torus.Wrap(body.At.Add(way)), body.Radius+num.Half(radius), longest)
	if found.Straight {
		return components.Detour{}
	}
	return components.DetourAlong(found.Heading)
}
