package schema

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tunecade/internal/tomlfile"
)

// A Range is the numbers that a key allows. Its errors read on from the name of the key.
type Range struct {
	Min, Max float64
	Unit     string
	Whole    bool // no fractions
}

// Span gives the ends and the unit, as in "200 to 3000 px/s".
func (r Range) Span() string {
	return strings.TrimSpace(tomlfile.FormatNumber(r.Min) + " to " + tomlfile.FormatNumber(r.Max) + " " + r.Unit)
}

// Endless reports whether the ends are too far off to be worth telling: they are those of a wide type.
func (r Range) Endless() bool { return r.Min <= math.MinInt64 && r.Max >= math.MaxInt64 }

// allowed completes the phrase "must be".
func (r Range) allowed() string {
	switch {
	case r.Whole && r.Endless():
		return "a whole number"
	case r.Whole:
		return "a whole number from " + r.Span()
	case r.Endless():
		return "a number"
	}
	return "a number from " + r.Span()
}

// Check refuses a number outside the range, NaN included.
func (r Range) Check(v float64) error {
	if v >= r.Min && v <= r.Max && (!r.Whole || v == math.Trunc(v)) {
		return nil
	}
	return fmt.Errorf("must be %s, not %s", r.allowed(), tomlfile.FormatNumber(v))
}

// ReadNumber returns a node's number, if it is one and the range allows it.
func ReadNumber(r Range, n *tomlfile.Node) (float64, error) {
	v, isNumber := n.Value.(float64)
	if isNumber && !math.IsNaN(v) && !math.IsInf(v, 0) {
		return v, r.Check(v)
	}
	text, _ := n.Value.(string)
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return 0, fmt.Errorf("must be %s, with no quotes around it", r.allowed())
	}
	return v, fmt.Errorf("must be %s, not %v", r.allowed(), n)
}

// Snap returns the multiple of step nearest to v, kept within the range. It prints as it reads,
// 0.3 and not 0.30000000000000004, so a slider, the game and the file all agree.
func (r Range) Snap(v, step float64) float64 {
	if r.Whole {
		step = max(1, math.Round(step))
	}
	v, _ = strconv.ParseFloat(strconv.FormatFloat(math.Round(v/step)*step, 'g', 12, 64), 64)
	return r.Clamp(v)
}

// Clamp returns v, or the nearer end of the range if it lies outside.
func (r Range) Clamp(v float64) float64 { return min(max(v+0, r.Min), r.Max) } // adding 0 drops the sign of -0
