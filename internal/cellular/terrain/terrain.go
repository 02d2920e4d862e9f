// Package terrain answers what the rules and the bots ask about a dish's rocks, thorns and currents: where a
// moving cell ends up, what pushes it, and which way leads round. Every answer holds across the seam.
package terrain

import (
	"math"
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
	currents      []archetypes.Current
	flows         grid.Buckets // of the currents
	search        search
}

var maps = sim.NewScratch[Map]()

// Of returns the map of a cell game's world, or nil if its dish has no terrain.
func Of(w *sim.World) *Map {
	dish := archetypes.Dishes.In(w)[0]
	if dish.Layout == 0 {
		return nil
	}
	m := maps.In(w)
	if m.layout != dish.Layout || m.torus != dish.Torus {
		*m = survey(w, dish.Dish)
	}
	return m
}

func survey(w *sim.World, dish *components.Dish) Map {
	m := Map{torus: dish.Torus, layout: dish.Layout}
	m.rocks, m.thorns = newDiscs(m.torus, archetypes.Rocks.In(w)), newDiscs(m.torus, archetypes.Thorns.In(w))
	var boxes []num.Box
	for _, c := range archetypes.Currents.In(w) {
		// The map outlives a rewind, and so must not point into the world.
		position, size, current := *c.Position, *c.Size, *c.Current
		m.currents = append(m.currents, archetypes.Current{Position: &position, Size: &size, Current: &current})
		boxes = append(boxes, components.Box(c.Position, c.Size))
	}
	m.flows = grid.NewBuckets(m.torus, boxes)
	m.search = newSearch(m.torus)
	return m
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
		inside := m.torus.Wrap(at.Sub(c.Position.Vec))
		if inside.X < c.Size.X && inside.Y < c.Size.Y {
			push = push.Add(c.Push)
		}
	}
	return push
}

// Thorn returns the radius of the smallest thorn that a cell touches on a straight move, if that is smaller than the cell.
func (m *Map) Thorn(from, move num.Vec, radius float64) (smallest float64, bursts bool) {
	smallest = radius
	for _, thorn := range m.thorns.along(from, move, radius) {
		if thorn.at.Within(thorn.radius+radius) || thorn.hit(num.Vec{}, move, radius) < 1 {
			smallest = min(smallest, thorn.radius)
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
	return slices.ContainsFunc(m.rocks.near(at, 0), func(rock disc) bool { return rock.at.Len()+radius <= rock.radius })
}

// ClearOfRocks reports whether a cell would overlap no rock.
func (m *Map) ClearOfRocks(at num.Vec, radius float64) bool {
	return len(m.rocks.near(at, radius-graze)) == 0
}

// graze is an overlap too small to count, in px. Rounding leaves a cell that rests on a rock a little inside it.
const graze = 1e-6

// A disc is a rock or a thorn.
type disc struct {
	at     num.Vec
	radius float64
}

// hit returns the share of a move after which a cell touches the disc, or 1 if it does not. A cell that
// touches it already may move in any way that takes it no deeper.
func (d disc) hit(from, move num.Vec, radius float64) float64 {
	apart, touch := from.Sub(d.at), d.radius+radius
	closing, outside := -apart.Dot(move), apart.Dot(apart)-num.Mul(touch, touch)
	if closing <= graze {
		return 1
	}
	spare := num.Mul(closing, closing) - num.Mul(move.Dot(move), outside)
	if spare <= 0 {
		return 1
	}
	return num.Clamp((closing-math.Sqrt(spare))/move.Dot(move), 0, 1)
}

// closeBy is more than most cells reach in a tick, in px.
const closeBy = 56

type discs struct {
	torus   num.Torus
	all     []disc
	buckets grid.Buckets
	close   grid.Buckets // of the discs widened by closeBy, so that one bucket answers most searches
	least   float64      // radius
	found   []disc
}

func newDiscs(torus num.Torus, circles []archetypes.Circle) discs {
	d := discs{torus: torus, least: math.Inf(1), found: make([]disc, 0, 4*min(len(circles), 256))}
	boxes := make([]num.Box, len(circles))
	for i, c := range circles {
		d.all = append(d.all, disc{torus.Wrap(c.Vec), c.R})
		d.least = min(d.least, c.R)
		boxes[i] = num.Box{Min: c.Vec, Max: c.Vec}.Inset(num.V(-c.R, -c.R))
	}
	d.buckets = grid.NewBuckets(torus, boxes)
	for i := range boxes {
		boxes[i] = boxes[i].Inset(num.V(-closeBy, -closeBy))
	}
	d.close = grid.NewBuckets(torus, boxes)
	return d
}

// near returns the discs that come within reach of a place, as seen from there. In a small
// dish, one can be seen both ways round. The slice is good until the next search.
func (d *discs) near(at num.Vec, reach float64) []disc {
	d.found = d.found[:0]
	listed := d.close.At(at)
	if reach > closeBy {
		listed = d.buckets.Near(at, reach)
	}
	for _, i := range listed {
		way, radius := d.torus.Between(at, d.all[i].at), d.all[i].radius
		if !way.Within(reach + radius) {
			continue
		}
		d.found = append(d.found, disc{way, radius})
		if far := reach + radius; far+far < d.torus.X && far+far < d.torus.Y {
			continue
		}
		round := way.Sub(num.V(math.Copysign(d.torus.X, way.X), math.Copysign(d.torus.Y, way.Y)))
		for _, image := range [...]num.Vec{{X: round.X, Y: way.Y}, {X: way.X, Y: round.Y}, round} {
			if image.Within(reach + radius) {
				d.found = append(d.found, disc{image, radius})
			}
		}
	}
	return d.found
}

// along returns the discs that a cell may touch on a straight move, as seen from its start.
func (d *discs) along(from, move num.Vec, radius float64) []disc {
	half := move.Scale(0.5)
	found := d.near(d.torus.Wrap(from.Add(half)), half.Len()+radius)
	for i := range found {
		found[i].at = found[i].at.Add(half)
	}
	return found
}
