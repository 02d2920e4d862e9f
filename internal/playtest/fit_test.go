package playtest

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/tuning"
)

func fieldsOf(t *testing.T, keys ...string) (fields []tuning.Field) {
	t.Helper()
	for _, key := range keys {
		field, err := tuning.Lookup(key)
		if err != nil {
			t.Fatal(err)
		}
		fields = append(fields, field)
	}
	return fields
}

// noviceFit aims at the novice's median in the endless runner.
func noviceFit(t *testing.T, runs int, median float64, keys ...string) Fit {
	t.Helper()
	return Fit{Batch: batchOf(games.InfinityRun, runs), Fields: fieldsOf(t, keys...), Targets: []Target{{Bot: "novice", Value: median}}}
}

func fitted(t *testing.T, key string, median float64) Fitted {
	t.Helper()
	found, err := noviceFit(t, 60, median, key).Run(t.Context())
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
		if !found.Confirmed || (*found.Values[0].Scale > 1) != (change < 1) {
			t.Errorf("for %v times the median: scale %v, confirmed %v", change, *found.Values[0].Scale, found.Confirmed)
		}
		// The confirmation must be of the value that is reported, on seeds that the search did not play.
		fresh := batchOf(games.InfinityRun, found.Survivals[0].Runs)
		fresh.Spec.Seed = map[int]uint64{120: 61, 360: 361}[fresh.Runs] // after one attempt, or two
		fresh.Spec.Tuning.Terrain.Difficulty = found.Values[0].Value
		got := Summarise(fresh, rowsOf(t, fresh)).MedianSeconds
		if got != found.Survivals[0].Median().Seconds || math.Abs(float64(got)/present/change-1) > 0.25 {
			t.Errorf("%v gives %v s, for a target of %v", found.Values[0].Value, got, present*change)
		}
	}
}

func TestFitSaysWhenATargetIsOutOfReach(t *testing.T) {
	if found := fitted(t, "jump.velocity", 190); found.Reached || found.Confirmed {
		t.Errorf("%v was said to give %v s", found.Values[0].Value, found.Survivals[0].Median().Seconds)
	}
}

func TestTooFewFreshSeedsConfirmNothing(t *testing.T) {
	missed := 0
	for seed := range uint64(20) {
		fit := noviceFit(t, 1, 20, "terrain.difficulty")
		fit.Batch.Spec.Seed = 100 * seed
		found, err := fit.attempt(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if found.Reached && found.misses.largest() > fitTolerance {
			missed++
			if found.Confirmed {
				t.Errorf("a median of %v confirmed 20 s", found.Survivals[0].Median())
			}
		}
	}
	if missed == 0 {
		t.Error("no fit was put to the test")
	}
}

func TestEveryDialReachesBothEndsWithinItsRange(t *testing.T) {
	for _, field := range tuning.Fields() {
		s := searched([]tuning.Field{field}, func(vector) vector { return vector{1} })
		d := s.dials[0]
		for _, end := range []float64{d.low, d.high} {
			value, _ := d.at(end)
			reached := slices.ContainsFunc(s.trials, func(t Trial) bool { return slices.Equal(t.Values[0].Value, value) })
			if s.err != nil || !reached || len(s.trials) > 40 {
				t.Fatalf("%s: %v was reached: %v, in %d steps: %v", field.Key, value, reached, len(s.trials), s.err)
			}
		}
	}
}

// The grid is played with no help from the search. Its least change is partly luck with the seeds, hence the margin.
func TestAFitOfTwoKeysChangesAboutAsLittleAsAnyCellOfAGrid(t *testing.T) {
	const target = 19
	fit := noviceFit(t, 50, target, "terrain.difficulty", "pace.minimum")
	found, err := fit.Run(t.Context())
	if err != nil || !found.Confirmed {
		t.Fatalf("confirmed %v: %v", found.Confirmed, err)
	}
	least := math.Inf(1)
	for difficulty := 0.0; difficulty < 1; difficulty += 0.1 {
		for pace := -0.3; pace < 0.9; pace += 0.15 {
			if math.Hypot(difficulty, pace) >= min(least, found.Change()) {
				continue
			}
			b := fit.Batch
			b.Spec.Tuning = tuning.Default()
			for i := range b.Spec.Tuning.Terrain.Difficulty {
				b.Spec.Tuning.Terrain.Difficulty[i].Y *= 1 + difficulty
			}
			for i := range b.Spec.Tuning.Pace.Minimum {
				b.Spec.Tuning.Pace.Minimum[i].Y *= 1 + pace
			}
			if Summarise(b, rowsOf(t, b)).MedianSeconds <= target {
				least = math.Hypot(difficulty, pace)
			}
		}
	}
	if found.Change() > 1.15*least {
		t.Errorf("the fit changes %.2f, and a cell of the grid %.2f", found.Change(), least)
	}
}

func TestAFitIsTheSameForAnyJobsAndKeepsItsBestWhenCancelled(t *testing.T) {
	fit := noviceFit(t, 20, 14, "terrain.difficulty", "jump.gravity")
	var trials [2][]Trial
	for i, jobs := range []int{1, 5} {
		ctx, cancel := context.WithCancel(t.Context())
		fit.Batch.Jobs = jobs
		fit.Tried = func(trial Trial) {
			trials[i] = append(trials[i], trial)
			if len(trials[i]) == 12 {
				cancel()
			}
		}
		found, err := fit.Run(ctx)
		cancel()
		if !errors.Is(err, context.Canceled) || found.Fresh || found.Confirmed || len(trials[i]) != 12 {
			t.Fatalf("after %d trials: fresh %v, confirmed %v: %v", len(trials[i]), found.Fresh, found.Confirmed, err)
		}
		for _, trial := range trials[i] {
			if trial.misses.largest() < found.misses.largest()-fitSlack {
				t.Errorf("it kept %v, and %v was nearer", found.Survivals[0].Median(), trial.Survivals[0].Median())
			}
		}
	}
	same := func(a, b Trial) bool { return slices.Equal(a.turns, b.turns) && slices.Equal(a.misses, b.misses) }
	if !slices.EqualFunc(trials[0], trials[1], same) {
		t.Error("the trials depend on the jobs")
	}
}

func TestAWideIntervalDoesNotConfirmAFigureThatIsFarOff(t *testing.T) {
	s := Survival{Runs: 9, Horizon: 600, Deaths: []float64{4, 5, 8, 11, 14, 16, 28, 33, 40}}
	if near, far := (Target{Value: 17}), (Target{Value: 30}); !near.confirmedBy(s) || far.confirmedBy(s) {
		t.Errorf("%v confirms 17 s: %v; and 30 s: %v", s.Median(), near.confirmedBy(s), far.confirmedBy(s))
	}
}
