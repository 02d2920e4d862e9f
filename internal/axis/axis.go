// Package axis chooses round numbers for the axes of charts.
package axis

import "math"

// Axis is a stretch of numbers, from one multiple of Step to another.
type Axis struct{ Low, High, Step float64 }

// Over returns the shortest axis that holds low to high in about the given number of steps, each 1, 2 or 5 times a power of ten.
func Over(low, high, steps float64) Axis {
	rough := (high - low) / steps
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	step := 10 * power
	for _, multiple := range []float64{5, 2, 1} {
		if multiple*power >= rough {
			step = multiple * power
		}
	}
	return Axis{math.Floor(low/step) * step, math.Ceil(high/step) * step, step}
}

// Share returns how far along the axis v lies: 0 at Low and 1 at High.
func (a Axis) Share(v float64) float64 { return (v - a.Low) / (a.High - a.Low) }

// At is the inverse of [Axis.Share].
func (a Axis) At(share float64) float64 { return a.Low + share*(a.High-a.Low) }

// Ticks lists the numbers to label, from Low to High.
func (a Axis) Ticks() []float64 {
	var ticks []float64
	for i := range int(math.Round((a.High-a.Low)/a.Step)) + 1 {
		ticks = append(ticks, a.Low+float64(i)*a.Step)
	}
	return ticks
}
