//go:build !js

package ui

import (
	"math"
	"testing"
)

func TestATrackpadOnAMacTurnsANotchInAHundredPoints(t *testing.T) {
	for halves := -600.0; halves <= 600; halves++ {
		points := halves / 2
		if got := macNotches(points * 0.1); math.Abs(got-points/100) > 1e-9 {
			t.Fatalf("%v points are %v notches", points, got)
		}
	}
	for _, lines := range []float64{6554.0 / 65536, -3 * 6554.0 / 65536, 263821.0 / 65536} {
		if got := macNotches(lines); got != lines {
			t.Errorf("a wheel's %v lines became %v notches", lines, got)
		}
	}
}
