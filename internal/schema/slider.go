package schema

import (
	"cmp"
	"math"
	"strings"

	"tunecade/internal/tomlfile"
)

// Slides reports whether the field is a number, a duration or a curve: one that may have a range and a step.
func (f Declaration) Slides() bool {
	return f.Kind == NumberKind || f.Kind == IntegerKind || f.Kind == DurationKind || f.Kind == CurveKind
}

// Ranged reports whether the field has a range tag. Without one it takes whatever its type holds.
func (f Declaration) Ranged() bool { return f.Tag.Get("range") != "" }

// Limits says in a few words what the tags allow, as in "0 to 900 px/s" or "easy, hard". It may be empty.
func (f Declaration) Limits() string {
	switch {
	case f.Kind == ChoiceKind:
		return strings.Trim(tomlfile.Encode(f.Choices), "[]")
	case !f.Ranged():
		return f.Unit
	case f.Kind == DurationKind:
		return seconds(f.Min).String() + " to " + seconds(f.Max).String()
	}
	return f.Span()
}

// FitTo returns the field with a Slider and a Step. Where the tags give none they suit its value in t:
// the slider runs from 0, or as far below, to a round number at least twice the value, in 100 to 1000 steps.
func (f Field[T]) FitTo(t *T) Field[T] {
	if f.Slides() {
		f.fitTo(f.Curve(t))
	}
	return f
}

func (f *Declaration) fitTo(value Curve) {
	f.Slider = f.Range
	if !f.Ranged() {
		var least, size float64
		for _, p := range value {
			least, size = min(least, p.Y), max(size, math.Abs(p.Y))
		}
		end := roundAbove(2 * cmp.Or(size, 0.5))
		if f.Whole {
			end = max(end, 10)
		}
		f.Slider.Min, f.Slider.Max = 0, f.Clamp(end)
		if least < 0 {
			f.Slider.Min = f.Clamp(-end)
		}
	}
	step := math.Pow10(magnitude(f.Slider.Max-f.Slider.Min) - 2)
	if f.Whole {
		step = max(step, 1)
	}
	f.Step = cmp.Or(f.Step, step)
}

// roundAbove returns the first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least v.
func roundAbove(v float64) float64 {
	power := math.Pow10(magnitude(v))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= v {
			return times * power
		}
	}
	return 10 * power
}

// magnitude is the power of ten of a number's first digit, within what a slider can use.
func magnitude(v float64) int {
	power := -9
	for power < 18 && math.Pow10(power+1) <= v {
		power++
	}
	return power
}
