package panel

import (
	"math"
	"slices"

	"tunecade/internal/axis"
	"tunecade/internal/schema"
	"tunecade/tuning"
)

// withPointMoved returns c with point i as near to a place as the rules allow: on a whole second or level,
// between its neighbours, and on a multiple of step within the field's range.
func withPointMoved(f tuning.Field, c tuning.Curve, i int, to tuning.Point, step float64) tuning.Curve {
	low, high := 0.0, float64(schema.MaxOver)
	if i > 0 {
		low = math.Floor(c[i-1].X) + 1
	}
	if i+1 < len(c) {
		high = math.Ceil(c[i+1].X) - 1
	}
	c = slices.Clone(c)
	if low <= high {
		c[i].X = max(low, min(high, math.Round(to.X)))
	}
	c[i].Y = f.Snap(to.Y, step)
	return c
}

// withPointAdded returns c with a point near a place, and that point's index. A point already at that time or level is moved.
func withPointAdded(f tuning.Field, c tuning.Curve, at tuning.Point) (tuning.Curve, int) {
	at = tuning.Point{X: max(0, min(schema.MaxOver, math.Round(at.X))), Y: f.Snap(at.Y, f.Step)}
	c = slices.DeleteFunc(slices.Clone(c), func(p tuning.Point) bool { return p.X == at.X })
	i := 0
	for i < len(c) && c[i].X < at.X {
		i++
	}
	return slices.Insert(c, i, at), i
}

// withoutPoint returns c without point i, unless that is the only one.
func withoutPoint(c tuning.Curve, i int) tuning.Curve {
	if len(c) == 1 {
		return c
	}
	return slices.Delete(slices.Clone(c), i, i+1)
}

// axesFor holds the curves and the playhead, with room to drag or add a point beyond them.
func axesFor(f tuning.Field, playhead float64, curves ...tuning.Curve) (x, y axis.Axis) {
	last, low, high := max(playhead, 10), math.Inf(1), math.Inf(-1)
	if !byLevel(f) {
		last = max(last, 50)
	}
	for _, p := range slices.Concat(curves...) {
		last, low, high = max(last, p.X), min(low, p.Y), max(high, p.Y)
	}
	room := max((high-low)/5, high/10, 5*f.Step)
	return axis.Over(0, last*1.15, 5), axis.Over(max(f.Min, low-room), min(f.Max, high+room), 5)
}

func byLevel(f tuning.Field) bool { return f.OverName() == "level" }
