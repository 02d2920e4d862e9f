package playtest

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/livetune"
	"tunecade/tuning"
)

func valid[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// briefBatch is of runs that end within seconds.
func briefBatch(runs int) Batch {
	b := batchOf(games.InfinityRun, runs)
	b.Spec.Tuning = valid(b.Spec.Tuning.With("terrain.difficulty=0.45", "terrain.clear_start=1"))
	return b
}

func TestHowEachKindOfValueIsMoved(t *testing.T) {
	type values struct {
		Number float64        `range:"0 100" step:"1"`
		Count  int            `range:"1 9"`
		On     bool           `toml:"on"`
		Curve  livetune.Curve `range:"0 1" step:"0.01"`
		Unused float64        `range:"-20 20" step:"1"`
	}
	defaults := values{Number: 40, Count: 1, Curve: livetune.Curve{{X: 0, Y: 0.1}, {X: 9, Y: 0.9}}}
	format := valid(livetune.NewFormat(defaults, livetune.Header{}))
	for _, c := range [][4]string{ // the key, its value, and that a quarter lower and higher
		{"number", "0.3", "0.225", "0.375"},
		{"number", "90", "67.5", "100"},
		{"number", "0", "0", "10"},
		{"unused", "0", "-10", "10"},
		{"count", "1", "1", "2"},
		{"count", "8", "6", "9"},
		{"on", "true", "false", "true"},
		{"on", "false", "false", "true"},
		{"curve", "[[0, 0.1], [9, 0.9]]", "[[0, 0.075], [9, 0.675]]", "[[0, 0.125], [9, 1]]"},
		{"curve", "0", "0", "[[0, 0.025], [9, 0.225]]"},
	} {
		f, present := *format.Fields().Find(c[0]), valid(format.With(&defaults, c[0]+"="+c[1]))
		lower, higher := f.Format(valid(moved(f, present, &defaults, -0.25))), f.Format(valid(moved(f, present, &defaults, 0.25)))
		if lower != c[2] || higher != c[3] {
			t.Errorf("%v: got %s and %s", c, lower, higher)
		}
	}
}

func TestEveryValueOfEveryGameCanBeMoved(t *testing.T) {
	for _, game := range games.Catalogue {
		for _, preset := range tuning.BuiltinNames() {
			b := batchOf(game, 0)
			b.Spec.Tuning = valid(tuning.Builtin(preset))
			for _, p := range valid(NewSensitivity(b, 0.25)).pairs {
				if changed := tuning.Diff(p.sides[0].tuning, p.sides[1].tuning); len(changed) != 1 || changed[0].Key != p.field.Key {
					t.Errorf("%s, %s: moving %s changes %d values", game.ID, preset, p.field.Key, len(changed))
				}
			}
		}
	}
}

func TestTheRankingAgreesWithPlainBatches(t *testing.T) {
	b := briefBatch(0)
	var played atomic.Int64
	b.Progress = func() { played.Add(1) }
	s := valid(NewSensitivity(b, 0.25))
	r := valid(s.Run(t.Context(), func(Ranking) {}))
	if !r.Complete || len(r.Effects) != r.Compared || !slices.IsSortedFunc(r.Effects, largestFirst) || played.Load() > int64(s.Work())*5/4 {
		t.Fatalf("%d of %d values from %d runs", len(r.Effects), r.Compared, played.Load())
	}
	for key, way := range map[string]int{"terrain.difficulty": 1, "terrain.gap_high": 1, "jump.velocity": -1, "jump.dive": 0} {
		if e := r.Effects[r.Place(key)]; e.Way() != way {
			t.Errorf("%s: %+v", key, e.Change)
		}
	}
	for place, e := range r.Effects {
		if !e.Change.Significant && place%6 != 0 { // a sample of the rest is enough
			continue
		}
		var rows [2][]Row
		for i, side := range [2]Side{e.Lower, e.Higher} {
			plain := briefBatch(UsualSeeds)
			plain.Spec.Tuning = valid(plain.Spec.Tuning.With(e.Field.Key + "=" + side.Value))
			rows[i] = rowsOf(t, plain)
			want := Summarise(plain, rows[i]).MedianSeconds
			if miss := math.Abs(float64(side.MedianSeconds/want - 1)); miss > 0.2 || e.Change.Significant && miss != 0 {
				t.Errorf("%s=%s: %v from %d seeds, but a batch gives %v", e.Field.Key, side.Value, side.MedianSeconds, e.Seeds, want)
			}
		}
		if whole := Survived.Compare(rows[0], rows[1], FalseAlarms).Mean; !e.Change.holds(whole) {
			t.Errorf("%s: %+v from %d seeds, but all of them give %v", e.Field.Key, e.Change, e.Seeds, whole)
		}
	}
}

// cancelledAfter returns a context that a batch cancels after some runs.
func cancelledAfter(t *testing.T, b *Batch, runs int64) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	var played atomic.Int64
	b.Progress = func() {
		if played.Add(1) == runs {
			cancel()
		}
	}
	return ctx
}

func TestARankingIsTheSameForAnyJobsAndAfterAnyInterruption(t *testing.T) {
	b := briefBatch(0)
	b.Jobs, b.MaxSeconds = 1, 4
	start := func() *Sensitivity {
		s := valid(NewSensitivity(b, 0.25))
		s.rounds = []round{{4, math.MaxInt}, {10, 5}, {22, 2}}
		return s
	}
	want := valid(start().Run(t.Context(), func(Ranking) {}))
	s := start()
	for _, runs := range []int64{100, 420} { // in the first round, and in the second
		part, err := s.Run(cancelledAfter(t, &s.Batch, runs), func(Ranking) {})
		if !errors.Is(err, context.Canceled) || part.Complete || len(part.Effects) < 5 || part.Present.Runs < 4 {
			t.Errorf("after %d runs: %d values on %d seeds, and %v", runs, len(part.Effects), part.Present.Runs, err)
		}
	}
	s.Batch.Jobs = 5
	if got := valid(s.Run(t.Context(), func(Ranking) {})); !reflect.DeepEqual(got.Effects, want.Effects) {
		t.Error("the rankings differ")
	}
}

// The runs are made up, so that no value but the first has any effect. Each of the others changes a run altogether
// with its own chance, and otherwise by a hair, as real ones do.
func TestFalseAlarmsAreRareAmongAllTheValuesTogether(t *testing.T) {
	const rankings, values = 100, 40
	random := rand.New(rand.NewPCG(1, 1))
	madeUp := func(scale float64) Row {
		return Row{Result: replay.Result{Outcome: "died", Ticks: 600 + int(3000*scale*random.ExpFloat64())}}
	}
	s := valid(NewSensitivity(batchOf(games.InfinityRun, 0), 0.25))
	s.pairs = s.pairs[:values]
	alarms, found := 0, 0
	for range rankings {
		s.present.rows = nil
		for range UsualSeeds {
			s.present.rows = append(s.present.rows, madeUp(1))
		}
		for i, p := range s.pairs {
			for side := range p.sides {
				rows := slices.Clone(s.present.rows)
				for seed := range rows {
					rows[seed].Ticks += random.IntN(5) - 2
					if i == 0 {
						rows[seed] = madeUp(0.5 + float64(side))
					} else if random.IntN(values) < i {
						rows[seed] = madeUp(1)
					}
				}
				p.sides[side] = &series{s.present.tuning, rows}
			}
		}
		falseAlarm := false
		r := valid(s.Run(t.Context(), func(soFar Ranking) {
			for _, e := range soFar.Effects {
				falseAlarm = falseAlarm || e.Significant() && e.Field.Key != s.pairs[0].field.Key
			}
		}))
		if falseAlarm {
			alarms++
		}
		if r.Effects[0].Field.Key == s.pairs[0].field.Key && r.Effects[0].Way() == -1 {
			found++
		}
	}
	t.Logf("of %d rankings, %d had a false alarm in some round, and %d put the real effect first", rankings, alarms, found)
	if alarms > rankings/20 || found < rankings*9/10 {
		t.Fail()
	}
}

func TestAValueWhoseSidesGoTheSameWayIsCalledSoAndRankedByIt(t *testing.T) {
	winning := func(percent int) *series {
		s := &series{tuning: tuning.Default()}
		for seed := range UsualSeeds {
			outcome := "died"
			if seed*37%100 < percent {
				outcome = "won"
			}
			s.rows = append(s.rows, Row{Result: replay.Result{Outcome: outcome, Ticks: 600}})
		}
		return s
	}
	want := []struct {
		lower, higher, way int // from 50% now
		verdict            string
	}{
		{0, 30, 0, "either way is harder"},
		{5, 48, -1, "lower is harder, maybe higher too"},
		{90, 90, 0, "either way is easier"},
		{52, 85, 0, "higher is easier, maybe lower too"},
		{65, 35, 1, "higher is harder"},
		{50, 25, 1, "higher is harder"},
		{52, 51, 0, "within noise"},
	}
	b := batchOf(games.InfinityRun, 0)
	b.Spec.Level = &level.Level{Finish: 1000}
	s := valid(NewSensitivity(b, 0.25))
	s.present = winning(50)
	for i, p := range slices.Backward(s.pairs) {
		c := want[min(len(s.pairs)-1-i, len(want)-1)] // the last in the list matter most, so that none stays in by its place
		p.sides = [2]*series{winning(c.lower), winning(c.higher)}
	}
	r := valid(s.Run(t.Context(), func(Ranking) {}))
	for i, c := range want {
		if e := r.Effects[i]; r.Verdict(e) != c.verdict || e.Way() != c.way || e.Significant() != (i < len(want)-1) {
			t.Errorf("place %d has %s and %s: %q, with the way %d", i, e.Lower.Figure.Text, e.Higher.Figure.Text, r.Verdict(e), e.Way())
		}
	}
}
