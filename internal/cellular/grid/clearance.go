package grid

import (
	"math"
	"slices"

	"tunecade/internal/num"
)

// Clearance says in one look how much open water there is round a place, among circles that never move.
type Clearance struct {
	torus num.Torus
	tiling
	rooms    []uint8 // for each bucket: px from any point of it to the nearest circle, at least
	farthest uint8   // the most that is measured
	doubt    float64 // px by which a room may be too small
}

// A Disc is a circle that never moves. Its centre is wrapped.
type Disc struct {
	At     num.Vec
	Radius float64
}

// NewClearance measures the water round some discs. The more crowded they are, the less far it looks.
func NewClearance(torus num.Torus, discs []Disc) *Clearance {
	const finest = 20 // px
	covered := 0.0
	for _, d := range discs {
		covered += num.Mul(4*d.Radius, d.Radius)
	}
	spacing := math.Sqrt(max(torus.X*torus.Y, covered) / float64(len(discs)+1))
	c := &Clearance{torus: torus, tiling: tile(torus, max(finest, spacing/8)), farthest: uint8(min(1.5*spacing, math.MaxUint8))}
	c.doubt = num.V(1/c.per.X, 1/c.per.Y).Len() + 2
	c.rooms = slices.Repeat([]uint8{c.farthest}, c.columns*c.rows)
	var across []float64
	for _, d := range discs {
		reach := d.Radius + float64(c.farthest)
		left, columns := cover(d.At.X, reach, c.per.X, c.columns)
		top, rows := cover(d.At.Y, reach, c.per.Y, c.rows)
		across = across[:0]
		for i := range columns {
			across = append(across, c.gap(d.At, wrapped(left+i, c.columns), 0).X)
		}
		for j := range rows {
			row := wrapped(top+j, c.rows)
			down, rooms := c.gap(d.At, 0, row).Y, c.rooms[row*c.columns:][:c.columns]
			for i, x := range across {
				room := &rooms[wrapped(left+i, c.columns)]
				*room = uint8(max(0, min(int(*room), int(num.V(x, down).Len()-d.Radius-rounding))))
			}
		}
	}
	return c
}

// gap returns how far a place is from a bucket, along each axis.
func (c *Clearance) gap(at num.Vec, column, row int) num.Vec {
	way := c.torus.Between(at, num.V((float64(column)+0.5)/c.per.X, (float64(row)+0.5)/c.per.Y))
	return num.V(max(0, math.Abs(way.X)-0.5/c.per.X), max(0, math.Abs(way.Y)-0.5/c.per.Y))
}

// AtLeast returns a distance within which there is no disc. It is 0 for a place that is not wrapped.
func (c *Clearance) AtLeast(at num.Vec) float64 {
	// The 1 is added and taken off so as to round down on both sides of 0.
	column, row := uint(int(num.Mul(at.X, c.per.X)+1)-1), uint(int(num.Mul(at.Y, c.per.Y)+1)-1)
	if column >= uint(c.columns) || row >= uint(c.rows) {
		return 0
	}
	return float64(c.rooms[row*uint(c.columns)+column])
}

// AtMost returns a distance within which there is a disc, from a place that is wrapped and not on the seam.
// It is infinite if none is known.
func (c *Clearance) AtMost(at num.Vec) float64 {
	if least := c.AtLeast(at); least < float64(c.farthest) {
		return least + c.doubt
	}
	return math.Inf(1)
}
