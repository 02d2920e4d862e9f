package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func batchOf(game *games.Game, runs int) Batch {
	return Batch{Spec: games.Spec{Game: game, Seed: 1, Tuning: tuning.Default()}, Bot: "novice", Runs: runs, MaxSeconds: 200}
}

func rowsOf(tb testing.TB, b Batch) []Row {
	tb.Helper()
	rows, err := b.Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return rows
}

func TestResultsDependOnTheSeedAlone(t *testing.T) {
	for _, game := range games.Catalogue {
		b := batchOf(game, 8)
		b.Jobs, b.MaxSeconds = 1, 30
		alone := rowsOf(t, b)
		b.Jobs, b.Spec.Seed, b.Runs = 5, 3, 6
		b.Record = func(rec *replay.Recording) error { return rec.Verify(t.Context()) }
		if later := rowsOf(t, b); !slices.Equal(alone[2:], later) || later[0].Hash == later[1].Hash {
			t.Errorf("%s: %v, and then %v", game.ID, alone, later)
		}
	}
}

func TestACancelledBatchKeepsAnUnbrokenStart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b := batchOf(games.InfinityRun, 100_000)
	var done atomic.Int64
	b.Jobs, b.Progress = 3, func() {
		if done.Add(1) == 300 {
			cancel()
		}
	}
	rows, err := b.Run(ctx)
	b.Runs, b.Progress = len(rows), nil
	if !errors.Is(err, context.Canceled) || len(rows) > 303 || !slices.Equal(rows, rowsOf(t, b)) {
		t.Errorf("%d rows, error %v", len(rows), err)
	}
}

func TestAFailedRecordingStopsTheBatch(t *testing.T) {
	full := errors.New("the disk is full")
	b := batchOf(games.InfinityRun, 50)
	b.Jobs, b.Record = 1, func(rec *replay.Recording) error {
		if rec.Spec.Seed == 4 {
			return full
		}
		return nil
	}
	if rows, err := b.Run(t.Context()); len(rows) != 3 || !errors.Is(err, full) {
		t.Errorf("%d rows, error %v", len(rows), err)
	}
}

func BenchmarkThousandRuns(b *testing.B) {
	for jobs := 1; jobs <= 2; jobs++ {
		b.Run(fmt.Sprint("jobs=", jobs), func(b *testing.B) {
			batch := batchOf(games.InfinityRun, 1000)
			batch.Bot, batch.Jobs = "average", jobs
			for b.Loop() {
				rowsOf(b, batch)
			}
		})
	}
}

// BenchmarkBotCost plays the same runs twice: with the bot deciding, and from its inputs.
func BenchmarkBotCost(b *testing.B) {
	for _, game := range games.Catalogue {
		b.Run(game.ID, func(b *testing.B) {
			spec := batchOf(game, 1).Spec
			var with, without time.Duration
			var inputs []sim.Inputs
			ticks := 0
			for ; b.Loop(); spec.Seed++ {
				seats, _ := spec.Bots("average")
				w, again, began := spec.NewWorld(), spec.NewWorld(), time.Now()
				for inputs = inputs[:0]; !w.Over() && w.Tick < sim.Ticks(120); w.Step(inputs[w.Tick]) {
					inputs = append(inputs, w.Poll(seats...))
				}
				with, began = with+time.Since(began), time.Now()
				for _, in := range inputs {
					again.Step(in)
				}
				without, ticks = without+time.Since(began), ticks+len(inputs)
			}
			b.ReportMetric(float64(with)/float64(ticks), "ns/tick")
			b.ReportMetric(float64(with)/float64(without), "with/without")
		})
	}
}
