package playtest

import (
	"context"
	"encoding/json"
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

// slowCrew never finishes a whole run.
type slowCrew struct{ office }

func (c *slowCrew) Fill(ctx context.Context, data []byte) ([]byte, error) {
	var o order
	if json.Unmarshal(data, &o) == nil && o.MaxSeconds == ForecastSeconds {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	return c.office.Fill(ctx, data)
}

// stalledForecast polls until every bot has had its last glance.
func stalledForecast(spec games.Spec) []Outlook {
	Hire(&slowCrew{})
	defer Hire(nil)
	var f Forecast
	defer f.Stop()
	for ; ; time.Sleep(time.Millisecond) {
		all := f.Poll(spec)
		if !slices.ContainsFunc(all, func(o Outlook) bool { return o.MaxSeconds != glances[len(glances)-1].seconds }) {
			return all
		}
	}
}

func TestASlowForecastShowsTheBeginningsOfItsRuns(t *testing.T) {
	b := batchOf(games.InfinityRun, 0)
	for _, o := range stalledForecast(b.Spec) {
		b.Bot, b.Runs, b.MaxSeconds = o.Bot, o.Runs, ForecastSeconds
		whole, horizon := SurvivalOf(b, rowsOf(t, b)), o.Survival.Horizon
		if !o.Stale || horizon != o.MaxSeconds || !slices.Equal(o.Survival.Deaths, whole.Deaths[:whole.Dead(horizon).Count]) {
			t.Errorf("%s: %+v is not the beginning of %+v", o.Bot, o.Survival, whole)
		}
	}
}

// Bots keep their way through a course by the tuning's address, and a search takes far longer than a run.
func TestAForecastsRunsShareOneTuningUnderALevelsOwnValues(t *testing.T) {
	var f Forecast
	defer f.Stop()
	spec := batchOf(games.InfinityRun, 0).Spec
	spec.Level, _ = games.Levels.Read("", []byte(tunedCourse))
	played := await(&f, spec, 1)[0].Batch.Spec
	one, other := played.NewWorld(), played.NewWorld()
	if one.Tuning != other.Tuning {
		t.Error("each run has a tuning of its own")
	}
}

func TestRunsThatComeInEarlyWaitForTheOthers(t *testing.T) {
	b := batchOf(games.InfinityRun, 3*seedsPerTurn)
	b.MaxSeconds = ForecastSeconds
	rows := rowsOf(t, b)
	played := botRuns{turns: map[int][]Row{}}
	for _, step := range []struct{ turn, shown int }{{2, 0}, {0, 1}, {1, 3}} {
		from := step.turn * seedsPerTurn
		played.add(b, from, rows[from:from+seedsPerTurn])
		if !slices.Equal(played.outlook.Results, rows[:step.shown*seedsPerTurn]) {
			t.Errorf("after turn %d, %d runs are shown", step.turn, played.outlook.Runs)
		}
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
