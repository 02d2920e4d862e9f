package playtest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tunecade/internal/tomlfile"
	"tunecade/livetune"
	"tunecade/tuning"
)

// An Axis is one key of a [Sweep], and the points along it.
type Axis struct {
	Field  tuning.Field
	Points []float64
	Scales bool // the points multiply the present value, a curve as a whole

	held []bool // for each point, whether it takes part of a curve out of range; see [Axis.On]
}

// ParseAxis reads KEY=LOW:HIGH:COUNT. Ends such as 0.5x and 2x are multiples of the present value.
// A key that takes whole numbers gets each of the nearest once.
func ParseAxis(text string) (a Axis, err error) {
	key, span, _ := strings.Cut(text, "=")
	a.Field, err = tuning.Lookup(strings.TrimSpace(key))
	if err != nil {
		return a, err
	}
	parts := strings.Split(strings.ReplaceAll(span, "×", "x"), ":")
	if len(parts) != 3 {
		return a, fmt.Errorf("%s needs LOW:HIGH:COUNT, as in %[1]s=0.5x:1.5x:5, not %q", a.Field.Key, span)
	}
	a.Scales = strings.Contains(parts[0], "x")
	var ends [2]float64
	for i := range ends {
		ends[i], err = a.parseEnd(strings.TrimSpace(parts[i]))
		if err != nil {
			return a, fmt.Errorf("%s %w", a.Field.Key, err)
		}
	}
	count, err := strconv.Atoi(strings.TrimSpace(parts[2]))
	switch {
	case err != nil || count < 1 || count > MaxCells:
		return a, fmt.Errorf("the count for %s must be a whole number from 1 to %d, the limit on a grid's cells, not %q", a.Field.Key, MaxCells, parts[2])
	case count == 1 && ends[0] != ends[1]:
		return a, fmt.Errorf("the count for %s must be at least 2, to reach both ends", a.Field.Key)
	}
	allowed, fine := a.allowed()
	for i := range count {
		point := ends[0] + (ends[1]-ends[0])*float64(i)/float64(max(1, count-1))
		a.Points = append(a.Points, allowed.Snap(point, fine))
	}
	a.Points = slices.Compact(a.Points)
	return a, nil
}

// allowed returns the points that the axis may have, and what they are rounded to.
func (a Axis) allowed() (_ livetune.Range, fine float64) {
	if a.Scales {
		return livetune.Range{Max: 1000, Unit: "times its value"}, 1e-4
	}
	allowed := a.Field.Range
	allowed.Whole = allowed.Whole || !a.Field.Slides()
	return allowed, a.Field.Step / 1e4
}

func (a Axis) parseEnd(text string) (float64, error) {
	digits, scales := strings.CutSuffix(text, "x")
	if scales != a.Scales {
		return 0, errors.New("needs an x after both ends, or after neither")
	}
	end, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return 0, fmt.Errorf("needs a number at each end, not %q", text)
	}
	allowed, _ := a.allowed()
	return end, allowed.Check(end)
}

// On returns the axis as it is really played from some values, or says why it cannot be. A multiple may take part of
// a curve out of range, which is then held within it, but not all of it. Multiples of a whole number are rounded.
func (a Axis) On(t *tuning.Tuning) (Axis, error) {
	if !a.Scales {
		return a, nil
	}
	present := a.Field.Curve(t)
	if isZero(present) {
		return a, fmt.Errorf("%s is 0, and so is every multiple of it; give plain numbers", a.Field.Key)
	}
	bounds := a.Field.Range
	bounds.Whole = false
	played := Axis{Field: a.Field, Scales: true}
	for i, factor := range a.Points {
		var outside []error
		for _, p := range present {
			rounded := math.Round(p.Y*factor*1e9) / 1e9
			if err := bounds.Check(rounded); err != nil {
				outside = append(outside, err)
			}
		}
		if len(outside) == len(present) {
			return a, fmt.Errorf("%s at %s %w", a.Field.Key, a.Label(i), outside[0])
		}
		if len(present) == 1 && (a.Field.Whole || !a.Field.Slides()) {
			factor = math.Round(1e4*math.Round(present[0].Y*factor)/present[0].Y) / 1e4
		}
		if !slices.Contains(played.Points, factor) {
			played.Points, played.held = append(played.Points, factor), append(played.held, outside != nil)
		}
	}
	return played, nil
}

// Held says at which points, if any, part of the curve is held within its range.
func (a Axis) Held() string {
	var labels []string
	for i, held := range a.held {
		if held {
			labels = append(labels, a.Label(i))
		}
	}
	if labels == nil {
		return ""
	}
	return fmt.Sprintf("At %s, part of the curve of %s is held within its range, %g to %g.", strings.Join(labels, ", "), a.Field.Key, a.Field.Min, a.Field.Max)
}

// Title names the axis, with its unit.
func (a Axis) Title() string {
	allowed, _ := a.allowed()
	return strings.TrimSuffix(a.Field.Key+", "+allowed.Unit, ", ")
}

// Label writes a point.
func (a Axis) Label(i int) string {
	if a.Scales {
		return tomlfile.FormatNumber(a.Points[i]) + "×"
	}
	return tomlfile.FormatNumber(a.Points[i])
}

// apply returns a copy of t with the value at a point.
func (a Axis) apply(t *tuning.Tuning, i int) (*tuning.Tuning, error) {
	if a.Scales {
		return a.Field.WithCurve(t, scaled(a.Field.Declaration, a.Field.Curve(t), a.Points[i]))
	}
	return a.Field.WithNumber(t, a.Points[i])
}
