package terrain

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/num"
)

// graze is an overlap too small to count, in px. Rounding leaves a cell that rests on a rock a little inside it.
const graze = 1e-6

// A disc is a rock or a thorn.
type disc = grid.Disc

// hit returns the share of a move after which a cell touches a disc, or 1 if it does not. A cell that
// touches it already may move in any way that takes it no deeper.
func hit(d disc, from, move num.Vec, radius float64) float64 {
	apart, touch := from.Sub(d.At), d.Radius+radius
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

// discs is all the rocks or all the thorns, sorted for searching.
type discs struct {
	torus   num.Torus
	all     []disc
	least   float64 // radius
	buckets grid.Buckets
	close   grid.Buckets // of the discs widened by closeBy, so that one bucket answers most searches
	water   *grid.Clearance
	found   []disc
}

func newDiscs(torus num.Torus, circles []archetypes.Circle) discs {
	d := discs{torus: torus, all: make([]disc, len(circles)), least: math.Inf(1), found: make([]disc, 0, 4*min(len(circles), 256))}
	for i, c := range circles {
		d.all[i], d.least = disc{At: torus.Wrap(c.Vec), Radius: c.R}, min(d.least, c.R)
	}
	d.buckets, d.close = d.sort(0), d.sort(closeBy)
	return d
}

// sort puts the discs into buckets as if each were wider by a margin.
func (d *discs) sort(margin float64) grid.Buckets {
	boxes := make([]num.Box, len(d.all))
	for i, c := range d.all {
		boxes[i] = num.Box{Min: c.At, Max: c.At}.Inset(num.V(-c.Radius-margin, -c.Radius-margin))
	}
	return grid.NewBuckets(d.torus, boxes, 8*len(boxes))
}

// clearance is measured when it is first needed, which spares a dish that is only being drawn.
func (d *discs) clearance() *grid.Clearance {
	if d.water == nil {
		d.water = grid.NewClearance(d.torus, d.all)
	}
	return d.water
}

// near returns the discs that come within reach of a place, as seen from there. In a small dish, one can be seen
// both ways round. The slice is good until the next search. Its order settles which of two rocks a wedged cell
// meets first, so recorded runs depend on it.
func (d *discs) near(at num.Vec, reach float64) []disc {
	var listed []int32
	if reach > closeBy {
		listed = d.buckets.Near(at, reach)
	} else {
		listed = d.close.At(at)
	}
	torus, found := d.torus, d.found[:0]
	for _, i := range listed {
		way, radius := torus.Between(at, d.all[i].At), d.all[i].Radius
		far := reach + radius
		if !way.Within(far) {
			continue
		}
		found = append(found, disc{At: way, Radius: radius})
		if far+far < torus.X && far+far < torus.Y {
			continue
		}
		round := way.Sub(num.V(math.Copysign(torus.X, way.X), math.Copysign(torus.Y, way.Y)))
		for _, image := range [...]num.Vec{{X: round.X, Y: way.Y}, {X: way.X, Y: round.Y}, round} {
			if image.Within(far) {
				found = append(found, disc{At: image, Radius: radius})
			}
		}
	}
	d.found = found
	return found
}

// along returns the discs that a cell may touch on a straight move, as seen from its start.
func (d *discs) along(from, move num.Vec, radius float64) []disc {
	half := move.Scale(0.5)
	found := d.near(d.torus.Wrap(from.Add(half)), half.Len()+radius)
	for i := range found {
		found[i].At = found[i].At.Add(half)
	}
	return found
}
