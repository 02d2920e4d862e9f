package schema

import (
	"math"

	"tunecade/internal/num"
)

// Point is a corner of a [Curve].
type Point struct{ X, Y float64 }

// Curve is a value that changes over time or levels: linear between its points
// and flat beyond its ends. It has at least one point, and X rises strictly.
type Curve []Point

// At returns the curve's value at x.
func (c Curve) At(x float64) float64 { return c.on(c.after(x), x) }

// Lowest returns the least value from one x to another.
func (c Curve) Lowest(from, to float64) float64 {
	lowest := min(c.At(from), c.At(to))
	for i := c.after(from); i < len(c) && c[i].X < to; i++ {
		lowest = min(lowest, c[i].Y)
	}
	return lowest
}

// Mean returns the average value from one x to a greater one. Where the curve
// is flat it is exact.
func (c Curve) Mean(from, to float64) float64 {
	if i := c.after(from); i == len(c) || c[i].X >= to {
		return c.on(i, num.Half(from+to))
	}
	return c.Area(from, to) / (to - from)
}

// Area integrates the curve: for a speed over time, it is the distance. It is
// negative when to comes before from.
func (c Curve) Area(from, to float64) float64 {
	if to < from {
		return -c.Area(to, from)
	}
	area, i := 0.0, c.after(from)
	for ; i < len(c) && c[i].X < to; i++ {
		area += num.Mul(c[i].X-from, c.on(i, num.Half(from+c[i].X)))
		from = c[i].X
	}
	return area + num.Mul(to-from, c.on(i, num.Half(from+to)))
}

// Until inverts [Curve.Area] for a curve that is positive everywhere: it
// returns the x at which the area since from reaches the given one.
func (c Curve) Until(from, area float64) float64 {
	if area < 0 { // count from the first corner instead, before which the curve is flat
		first := min(from, c[0].X)
		area, from = area+c.Area(first, from), first
		if area < 0 {
			return first + area/c[0].Y
		}
	}
	y := c.At(from)
	for _, next := range c[c.after(from):] {
		piece := num.Mul(next.X-from, num.Half(y+next.Y))
		if area <= piece {
			slope := (next.Y - y) / (next.X - from)
			return from + (area+area)/(y+math.Sqrt(max(0, num.Mul(y, y)+num.Mul(slope+slope, area))))
		}
		area, from, y = area-piece, next.X, next.Y
	}
	return from + area/y
}

// after returns the index of the first point beyond x.
func (c Curve) after(x float64) int {
	i := 0
	for i < len(c) && c[i].X <= x {
		i++
	}
	return i
}

// on returns the value at x, which lies on the piece that ends at point i.
func (c Curve) on(i int, x float64) float64 {
	switch i {
	case 0:
		return c[0].Y
	case len(c):
		return c[i-1].Y
	}
	a, b := c[i-1], c[i]
	return num.Lerp(a.Y, b.Y, (x-a.X)/(b.X-a.X))
}
