package playtest

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"tunecade/internal/games"
)

// await polls as frames would, until every bot has played some runs of this spec.
func await(f *Forecast, spec games.Spec, runs int) []Outlook {
	for ; ; time.Sleep(time.Millisecond) {
		if all := f.Poll(spec); !slices.ContainsFunc(all, func(o Outlook) bool { return o.Stale || o.Runs < runs }) {
			return all
		}
	}
}

func TestAForecastFollowsEditsAndAgreesWithABatch(t *testing.T) {
	var f Forecast
	defer f.Stop()
	b := batchOf(games.InfinityRun, ForecastRuns)
	before := await(&f, b.Spec, 20)

	b.Spec.Tuning, _ = b.Spec.Tuning.With("terrain.difficulty=1")
	if o := f.Poll(b.Spec)[0]; !o.Stale || o.Runs < before[0].Runs {
		t.Error("the old curve should stand in until there is a new one")
	}
	await(&f, b.Spec, 1)
	f.Stop()
	for i, o := range await(&f, b.Spec, ForecastRuns) {
		b.Bot, b.MaxSeconds = o.Bot, ForecastSeconds
		if !slices.Equal(o.Results, rowsOf(t, b)) || o.MedianSeconds >= before[i].MedianSeconds {
			t.Errorf("%s: the median went from %v to %v", o.Bot, before[i].MedianSeconds, o.MedianSeconds)
		}
		worst := b
		if worst.Spec, worst.Runs = o.WorstRun(), 1; rowsOf(t, worst)[0] != o.Worst {
			t.Errorf("%s did not repeat its worst run", o.Bot)
		}
	}
	course := b.Spec
	course.Level, _ = games.Levels.Read("", []byte("game = 'infinity-run'\nfinish = 900\n[[platform]]\nx = 0\nwidth = 1000\nheight = 140"))
	if f.Poll(course)[0].Runs != 0 {
		t.Error("medians stood in for wins")
	}
	await(&f, b.Spec, 1)
	if b.Spec.Game = games.Cellular; f.Poll(b.Spec)[0].Runs != 0 {
		t.Error("one game's curve stood in for another's")
	}
}

func TestAForecastWorksOnASingleThread(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var f Forecast
	defer f.Stop()
	if o := await(&f, batchOf(games.Survival, 0).Spec, 8)[0]; o.Batch.pause == nil || len(o.Results) != o.Runs {
		t.Errorf("it should take turns with the frames: %+v", o.Batch)
	}
}

// BenchmarkFirstCurves times an edit until all three bots have 20 runs.
func BenchmarkFirstCurves(b *testing.B) {
	var f Forecast
	defer f.Stop()
	spec := batchOf(games.InfinityRun, 0).Spec
	for b.Loop() {
		spec.Tuning = new(*spec.Tuning)
		await(&f, spec, 20)
	}
}
