// Package terrain answers what the rules and the bots ask about a dish's rocks, thorns and currents: where a
// moving cell ends up, what pushes it, and which way leads round. Every answer holds across the seam.
package terrain

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A Map is the terrain of one level or round, sorted for searching. It belongs to its world, and
// no answer depends on what was asked before. The places that it takes must be wrapped.
type Map struct {
	torus         num.Torus
	layout        uint64 // see [components.Dish.Layout]
	rocks, thorns discs
	currents      []current
	flows         grid.Buckets // of the currents
	search        search
}

type current struct{ corner, size, push num.Vec }

var maps = sim.NewScratch[Map]()

// Of returns the map of a cell game's world, or nil if its dish has no terrain.
func Of(w *sim.World) *Map {
	dish := archetypes.Dishes.In(w)[0]
	if dish.Layout == 0 {
		return nil
	}
	m := maps.In(w)
	if m.layout != dish.Layout || m.torus != dish.Torus {
		m.survey(w, dish.Dish)
	}
	return m
}

func (m *Map) survey(w *sim.World, dish *components.Dish) {
	*m = Map{torus: dish.Torus, layout: dish.Layout, search: m.search}
	m.rocks, m.thorns = newDiscs(m.torus, archetypes.Rocks.In(w)), newDiscs(m.torus, archetypes.Thorns.In(w))
	var boxes []num.Box
	for _, c := range archetypes.Currents.In(w) {
		// The map outlives a rewind, and so must not point into the world.
		m.currents = append(m.currents, current{c.Position.Vec, c.Size.Vec, c.Push})
		boxes = append(boxes, components.Box(c.Position, c.Size))
	}
	m.flows = grid.NewBuckets(m.torus, boxes, min(256*len(boxes), 1<<19))
	m.search.lay(m.torus)
	m.search.queue, m.search.pocket = slices.Grow(m.search.queue[:0], 2048), slices.Grow(m.search.pocket[:0], pocketNodes)
}

// HasRocks reports whether anything can be in a cell's way. A nil map has none.
func (m *Map) HasRocks() bool { return m != nil && len(m.rocks.all) > 0 }

// HasThorns is [Map.HasRocks] for thorns.
func (m *Map) HasThorns() bool { return m != nil && len(m.thorns.all) > 0 }

// HasCurrents is [Map.HasRocks] for currents.
func (m *Map) HasCurrents() bool { return m != nil && len(m.currents) > 0 }

// Push returns what the currents at a place add up to, in px/s².
func (m *Map) Push(at num.Vec) (push num.Vec) {
	for _, i := range m.flows.At(at) {
		c := &m.currents[i]
		inside := at.Sub(c.corner)
		if !m.torus.Holds(inside) {
			inside = m.torus.Wrap(inside)
		}
		if inside.X < c.size.X && inside.Y < c.size.Y {
			push = push.Add(c.push)
		}
	}
	return push
}

// Thorn returns the radius of the smallest thorn that a cell touches on a straight move, if that is smaller than the cell.
func (m *Map) Thorn(from, move num.Vec, radius float64) (smallest float64, bursts bool) {
	smallest = radius
	for _, thorn := range m.thorns.along(from, move, radius) {
		if thorn.At.Within(thorn.Radius+radius) || hit(thorn, num.Vec{}, move, radius) < 1 {
			smallest = min(smallest, thorn.Radius)
		}
	}
	return smallest, smallest < radius
}

// CanBurst reports whether any thorn is smaller than a cell.
func (m *Map) CanBurst(radius float64) bool { return m.thorns.least < radius }

// Fits reports whether a cell would overlap no rock, and no thorn that would burst it. A nil map has room everywhere.
func (m *Map) Fits(at num.Vec, radius float64) bool {
	if m == nil {
		return true
	}
	_, bursts := m.Thorn(at, num.Vec{}, radius)
	return !bursts && m.ClearOfRocks(at, radius)
}

// Buried reports whether a circle lies wholly inside a rock.
func (m *Map) Buried(at num.Vec, radius float64) bool {
	return slices.ContainsFunc(m.rocks.near(at, 0), func(rock disc) bool { return rock.At.Len()+radius <= rock.Radius })
}

// ClearOfRocks reports whether a cell would overlap no rock.
func (m *Map) ClearOfRocks(at num.Vec, radius float64) bool {
	return len(m.rocks.near(at, radius-graze)) == 0
}

// RockClearance tells which cells are too far from any rock to need a closer look. It is nil if there are no rocks.
func (m *Map) RockClearance() *grid.Clearance {
	if !m.HasRocks() {
		return nil
	}
	return m.rocks.clearance()
}

// ThornClearance is the same for the thorns of a map that has some.
func (m *Map) ThornClearance() *grid.Clearance { return m.thorns.clearance() }
