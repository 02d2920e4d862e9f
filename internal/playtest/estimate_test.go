package playtest

import (
	"math"
	"testing"

	"tunecade/internal/sim"
)

// counting returns the times 1, 2, 3 and so on, so that an estimate reads as ranks.
func counting(n int) (times []float64) {
	for i := range n {
		times = append(times, float64(i+1))
	}
	return times
}

func TestTheMediansIntervalHasTheRanksOfTheSignTestsTables(t *testing.T) {
	for runs, want := range map[int][2]Time{6: {1, 6}, 9: {2, 8}, 10: {2, 9}, 20: {6, 15}, 50: {18, 33}, 100: {40, 61}, 1_000_000: {499_020, 500_981}} {
		e := quantile(counting(runs), runs, 0.5)
		if e.Low != want[0]-sim.Dt || e.High != want[1] || e.Seconds != Time(runs+1)/2 {
			t.Errorf("%d runs: %+v, want the ranks %v", runs, e, want)
		}
	}
	if e := quantile(counting(5), 5, 0.5); e.Low != 0 || e.High.Known() {
		t.Errorf("five runs cannot bound a median, but gave %v", e)
	}
}

func TestEveryQuantileMissesOnEachSideAtMostOneTimeInForty(t *testing.T) {
	for _, share := range []float64{0.1, 0.25, 0.5, 0.75, 0.9} {
		before := []float64{1} // the chance that so many runs end before the true time, by Pascal's triangle
		for runs := 1; runs <= 300; runs++ {
			before = append(before, 0)
			for k := runs; k > 0; k-- {
				before[k] = before[k]*(1-share) + before[k-1]*share
			}
			before[0] *= 1 - share

			e := quantile(counting(runs), runs, share)
			tooLate, tooEarly := 0.0, 0.0
			for k, chance := range before {
				truth := Time(k) + 0.5
				if e.Low > truth {
					tooLate += chance
				}
				if e.High < truth {
					tooEarly += chance
				}
			}
			if max(tooLate, tooEarly) > 0.025 {
				t.Fatalf("%v of %d runs: %v misses with chances %v and %v", share, runs, e, tooLate, tooEarly)
			}
		}
	}
}

func TestSharesAgreeWithNewcombesExamples(t *testing.T) {
	for _, want := range []Share{{81, 263, 0, 0.2553, 0.3662}, {15, 148, 0, 0.0624, 0.1605}, {0, 20, 0, 0, 0.1611}, {1, 29, 0, 0.0061, 0.1718}} {
		if got := ShareOf(want.Count, want.Of); math.Abs(got.Low-want.Low) > 5e-5 || math.Abs(got.High-want.High) > 5e-5 {
			t.Errorf("%d of %d: %v to %v", want.Count, want.Of, got.Low, got.High)
		}
	}
}

func TestIdenticalRunsLeaveAnIntervalWithAWidth(t *testing.T) {
	times := make([]float64, 200)
	for i := range times {
		times[i] = 6.5
	}
	for want, got := range map[string]string{
		"6.4 to 6.5 s":        quantile(times, 200, 0.5).Interval(),
		"at least 6.4 s":      quantile(times[:2], 2, 0.9).Interval(),
		"too few runs to say": quantile(times[:2], 2, 0.5).Interval(),
		"0 to 1%":             ShareOf(0, 5000).Interval(),
		"99 to 100%":          ShareOf(5000, 5000).Interval(),
		"49 to 51%":           ShareOf(500_000, 1_000_000).Interval(),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
