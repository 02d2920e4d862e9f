package schema_test

import (
	"math"
	"testing"

	"tunecade/internal/schema"
)

func TestCurveIsLinearBetweenItsPointsAndFlatBeyond(t *testing.T) {
	c := schema.Curve{{X: 10, Y: 100}, {X: 20, Y: 300}, {X: 30, Y: 60}}
	for x, want := range map[float64]float64{0: 100, 15: 200, 20: 300, 25: 180, 1e9: 60} {
		if got := c.At(x); got != want {
			t.Errorf("At(%v) = %v, want %v", x, got, want)
		}
	}
	if area, mean, lowest := c.Area(0, 40), c.Mean(0, 20), c.Lowest(15, 35); area != 5400 || mean != 150 || lowest != 60 {
		t.Errorf("area %v, mean %v, lowest %v", area, mean, lowest)
	}
	for from := -5.0; from < 40; from += 3.7 {
		for to := -5.0; to < 40; to += 2.9 {
			if got := c.Until(from, c.Area(from, to)); math.Abs(got-to) > 1e-9 {
				t.Fatalf("Until undoes Area(%v, %v) as %v", from, to, got)
			}
		}
	}
}
