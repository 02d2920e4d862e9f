package playtest

import (
	"math"
	"slices"

	"tunecade/livetune"
)

// moved returns a copy of t in which a value is a share higher or, if the share is negative, lower, as far as its
// range allows. A curve is scaled as a whole. A whole number moves by at least 1, and a switch goes on or off.
// A value of 0 moves by the share of its default or, if that is 0 too, of its range.
func moved[T any](f livetune.Field[T], t, defaults *T, share float64) (*T, error) {
	value := f.Curve(t)
	if f.Whole || !f.Slides() {
		steps := max(1, math.Round(math.Abs(share*value[0].Y)))
		return f.WithNumber(t, f.Clamp(value[0].Y+math.Copysign(steps, share)))
	}
	switch usual := f.Curve(defaults); {
	case !isZero(value):
		value = scaled(f.Declaration, value, 1+share)
	case !isZero(usual) && share > 0:
		value = scaled(f.Declaration, usual, share)
	default:
		value = scaled(f.Declaration, livetune.Flat(f.Max-f.Min), share)
	}
	return f.WithCurve(t, value)
}

func isZero(c livetune.Curve) bool {
	return !slices.ContainsFunc(c, func(p livetune.Point) bool { return p.Y != 0 })
}

// scaled multiplies a curve, within the range, and drops the digits that only rounding errors would fill.
func scaled(f livetune.Declaration, c livetune.Curve, factor float64) livetune.Curve {
	c = slices.Clone(c)
	for i := range c {
		c[i].Y = f.Snap(c[i].Y*factor, f.Step/1e4)
	}
	return c
}
