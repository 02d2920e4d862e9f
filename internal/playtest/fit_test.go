package playtest

import (
	"math"
	"testing"

	"tunecade/internal/games"
	"tunecade/tuning"
)

func fitted(t *testing.T, key string, median float64) Fitted {
	t.Helper()
	field, err := tuning.Lookup(key)
	if err != nil {
		t.Fatal(err)
	}
	found, err := Fit{Batch: batchOf(games.InfinityRun, 60), Field: field, Median: median}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestFitScalesACurveEitherWay(t *testing.T) {
	b := batchOf(games.InfinityRun, 60)
	present := float64(Summarise(b, rowsOf(t, b)).MedianSeconds)
	for _, change := range []float64{0.6, 1.5} {
		found := fitted(t, "terrain.difficulty", present*change)
		if !found.Confirmed || (found.Scale > 1) != (change < 1) {
			t.Errorf("for %v times the median: scale %v, confirmed %v", change, found.Scale, found.Confirmed)
		}
		// The confirmation must be of the value that is reported, on seeds that the search did not play.
		fresh := batchOf(games.InfinityRun, found.Survival.Runs)
		fresh.Spec.Seed = map[int]uint64{120: 61, 360: 361}[fresh.Runs] // after one attempt, or two
		fresh.Spec.Tuning.Terrain.Difficulty = found.Value
		got := Summarise(fresh, rowsOf(t, fresh)).MedianSeconds
		if got != found.Survival.Median().Seconds || math.Abs(float64(got)/present/change-1) > 0.25 {
			t.Errorf("%v gives %v s, for a target of %v", found.Value, got, present*change)
		}
	}
}

func TestFitSaysWhenATargetIsOutOfReach(t *testing.T) {
	if found := fitted(t, "jump.velocity", 190); found.Reached || found.Confirmed {
		t.Errorf("%v was said to give %v s", found.Value, found.Survival.Median().Seconds)
	}
}

func TestTooFewFreshSeedsConfirmNothing(t *testing.T) {
	field, err := tuning.Lookup("terrain.difficulty")
	if err != nil {
		t.Fatal(err)
	}
	missed := 0
	for seed := range uint64(20) {
		fit := Fit{Batch: batchOf(games.InfinityRun, 1), Field: field, Median: 20}
		fit.Batch.Spec.Seed = 100 * seed
		found, err := fit.attempt(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if found.Reached && math.Abs(found.miss) > fitTolerance {
			missed++
			if found.Confirmed {
				t.Errorf("a median of %v confirmed 20 s", found.Survival.Median())
			}
		}
	}
	if missed == 0 {
		t.Error("no fit was put to the test")
	}
}

func TestEveryDialReachesBothEndsWithinItsRange(t *testing.T) {
	for _, field := range tuning.Fields() {
		d := newDial(field, tuning.Default())
		for _, end := range []float64{d.low, d.high} {
			for position, steps := d.start, 0; position != end; steps++ {
				position = d.further(position, end)
				if _, err := field.WithCurve(tuning.Default(), d.at(position)); err != nil || steps > 20 {
					t.Fatalf("%s: step %d: %v", field.Key, steps, err)
				}
			}
		}
	}
}
