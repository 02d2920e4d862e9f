package playtest

import (
	"math"

	"tunecade/tuning"
)

// A dial turns a tuning value into one number to search along: the value itself, or for a curve a scale.
type dial struct {
	field            tuning.Field
	curve            tuning.Curve // to be scaled; nil for a number
	start, low, high float64
}

func newDial(field tuning.Field, t *tuning.Tuning) dial {
	value := field.Curve(t)
	least, most := math.Inf(1), 0.0
	for _, p := range value {
		if p.Y > 0 {
			least, most = min(least, p.Y), max(most, p.Y)
		}
	}
	if len(value) == 1 || most == 0 {
		return dial{field: field, start: value[0].Y, low: field.Min, high: field.Max}
	}
	return dial{field: field, curve: value, start: 1, low: field.Min / most, high: field.Max / least}
}

// at returns the value at a position, within its range and with no more decimals than anyone would type.
func (d dial) at(position float64) tuning.Curve {
	snap := func(v float64) float64 { return d.field.Snap(v, d.field.Step/10) }
	if d.curve == nil {
		return tuning.Number(snap(position))
	}
	scaled := make(tuning.Curve, len(d.curve))
	for i, p := range d.curve {
		scaled[i] = tuning.Point{X: p.X, Y: snap(p.Y * position)}
	}
	return scaled
}

// further returns the next position to try on the way from the start to one end. Each stride is longer than the last.
func (d dial) further(position, end float64) float64 {
	stride := 1.5 * math.Abs(position-d.start)
	if stride == 0 {
		stride = math.Abs(d.start) / 5
		if stride == 0 {
			stride = (d.high - d.low) / 50
		}
	}
	return min(max(end, position-stride), position+stride)
}
