package playtest

import (
	"encoding/json"
	"fmt"
	"math"
)

// A Time is in seconds. It is infinite when it lies beyond the cut-off, and so is not known.
type Time float64

// Known reports whether the time came before the cut-off.
func (t Time) Known() bool { return !math.IsInf(float64(t), 1) }

// MarshalJSON writes an unknown time as null.
func (t Time) MarshalJSON() ([]byte, error) {
	if !t.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(t))
}

// Text writes the time for a reader, given the cut-off.
func (t Time) Text(horizon float64) string {
	if !t.Known() {
		return fmt.Sprintf("over %g s", horizon)
	}
	return fmt.Sprintf("%.1f s", float64(t))
}

// Interval writes the confidence interval for a reader, given the cut-off.
func (e Estimate) Interval(horizon float64) string {
	if !e.Low.Known() {
		return e.Low.Text(horizon)
	}
	return fmt.Sprintf("%.1f to %s", float64(e.Low), e.High.Text(horizon))
}
