package playtest

import (
	"encoding/json"
	"fmt"
	"math"
)

// A Time is in seconds. It is infinite when the runs do not tell it: too many were cut off or won first.
type Time float64

// Known reports whether the runs tell the time.
func (t Time) Known() bool { return !math.IsInf(float64(t), 1) }

// MarshalJSON writes an unknown time as null.
func (t Time) MarshalJSON() ([]byte, error) {
	if !t.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(t))
}

// Text writes the time for a reader, given the cut-off. It is not for runs that can be won.
func (t Time) Text(horizon float64) string {
	if !t.Known() {
		return fmt.Sprintf("over %g s", horizon)
	}
	return fmt.Sprintf("%.1f s", float64(t))
}
