package panel

import (
	"math"
	"slices"

	"tunecade/internal/axis"
	"tunecade/internal/schema"
	"tunecade/livetune"
)

// curveRules say where the pointer may put the points of a curve.
type curveRules struct {
	livetune.Range
	step  float64 // of a point's value
	stops float64 // how many places a point can have in one second, level or other unit
	reach float64 // the least that the chart shows of those units
}

// rulesFor keeps points on whole units, unless the default curve is too short for that, as one over a share from 0 to 1 is.
func rulesFor[T any](f livetune.Field[T], defaults *T) curveRules {
	const short = 5
	usual := f.Curve(defaults)
	switch end := usual[len(usual)-1].X; {
	case end > 0 && end < short && f.Over != "level":
		return curveRules{f.Range, f.Step, 100, end}
	case f.Over == "s":
		return curveRules{f.Range, f.Step, 1, 50}
	}
	return curveRules{f.Range, f.Step, 1, 10}
}

// withPointMoved returns c with point i as near to a place as the rules allow: on a stop
// between its neighbours, and within the range on a multiple of the given share of a step.
func (r curveRules) withPointMoved(c livetune.Curve, i int, to Point, pace float64) livetune.Curve {
	const slack = 1e-6 // 0.29 times 100 is not quite 29
	low, high := 0.0, schema.MaxOver*r.stops
	if i > 0 {
		low = math.Floor(c[i-1].X*r.stops+slack) + 1
	}
	if i+1 < len(c) {
		high = math.Ceil(c[i+1].X*r.stops-slack) - 1
	}
	c = slices.Clone(c)
	if low <= high {
		c[i].X = max(low, min(high, math.Round(to.X*r.stops))) / r.stops
	}
	c[i].Y = r.Snap(to.Y, r.step*pace)
	return c
}

// withPointAdded returns c with a point near a place, and that point's index. A point already on that stop is moved.
func (r curveRules) withPointAdded(c livetune.Curve, near Point) (livetune.Curve, int) {
	at := livetune.Point{X: schema.OverRange.Clamp(math.Round(near.X*r.stops) / r.stops), Y: r.Snap(near.Y, r.step)}
	c = slices.DeleteFunc(slices.Clone(c), func(p livetune.Point) bool { return p.X == at.X })
	i := 0
	for i < len(c) && c[i].X < at.X {
		i++
	}
	return slices.Insert(c, i, at), i
}

// withoutPoint returns c without point i, unless that is the only one.
func withoutPoint(c livetune.Curve, i int) livetune.Curve {
	if len(c) == 1 {
		return c
	}
	return slices.Delete(slices.Clone(c), i, i+1)
}

// axesFor holds the curves and the playhead, with room to drag or add a point beyond them.
func (r curveRules) axesFor(playhead float64, curves ...livetune.Curve) (x, y axis.Axis) {
	last, low, high := max(playhead, r.reach), math.Inf(1), math.Inf(-1)
	for _, p := range slices.Concat(curves...) {
		last, low, high = max(last, p.X), min(low, p.Y), max(high, p.Y)
	}
	room := max((high-low)/5, math.Abs(high)/10, 5*r.step)
	return axis.Over(0, last*1.15, 5), axis.Over(max(r.Min, low-room), min(r.Max, high+room), 5)
}
