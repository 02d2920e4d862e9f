package playtest

import (
	"math"

	"tunecade/internal/num"
	"tunecade/tuning"
)

// A dial turns a tuning value into one number to search along, its turn: 0 leaves the value as it is, and 0.25
// adds a quarter. A curve is scaled as a whole.
type dial struct {
	field     tuning.Field
	present   tuning.Curve
	scales    bool    // it is a curve of several points, not all 0
	unit      float64 // what a turn of 1 adds to a number
	low, high float64 // the turns at the ends of the range
}

func newDial(field tuning.Field, t *tuning.Tuning) dial {
	d := dial{field: field, present: field.Curve(t)}
	least, most := math.Inf(1), 0.0
	for _, p := range d.present {
		if p.Y > 0 {
			least, most = min(least, p.Y), max(most, p.Y)
		}
	}
	if len(d.present) > 1 && most > 0 {
		d.scales, d.low, d.high = true, field.Min/most-1, field.Max/least-1
		return d
	}
	value := d.present[0].Y
	d.unit = math.Abs(value)
	if d.unit < field.Step/10 { // a share of nothing would never move it
		d.unit = (field.Max - field.Min) / 10
	}
	d.low, d.high = (field.Min-value)/d.unit, (field.Max-value)/d.unit
	return d
}

// at returns the value at a turn, within its range and with no more decimals than anyone would type,
// and the turn that this value really is.
func (d dial) at(turn float64) (tuning.Curve, float64) {
	snap := func(v float64) float64 { return d.field.Snap(v, d.field.Step/10) }
	turn = num.Clamp(turn, d.low, d.high)
	if math.Abs(turn) < 1e-4 {
		return d.present, 0
	}
	if !d.scales {
		value := snap(d.present[0].Y + turn*d.unit)
		return tuning.Number(value), (value - d.present[0].Y) / d.unit
	}
	scaled := make(tuning.Curve, len(d.present))
	for i, p := range d.present {
		scaled[i] = tuning.Point{X: p.X, Y: snap(p.Y * (1 + turn))}
	}
	return scaled, turn
}

// notch is a turn that is sure to change the value, even a whole number.
func (d dial) notch() float64 {
	if d.scales {
		return 0
	}
	return d.field.Step / d.unit
}
