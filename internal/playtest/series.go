package playtest

import (
	"context"

	"tunecade/tuning"
)

// A series is the runs played so far under one of several tunings that share their seeds.
type series struct {
	tuning *tuning.Tuning
	rows   []Row
}

// extend plays each series on until it has some number of runs. They take turns at a few seeds each,
// so that all have about as many whenever it is cancelled.
func (b Batch) extend(ctx context.Context, all []*series, runs int) error {
	type turn struct {
		of   *series
		from int // the first of its runs
		rows []Row
	}
	var turns []turn
	for from := 0; from < runs; from += seedsPerTurn {
		for _, s := range all {
			if len(s.rows) < min(runs, from+seedsPerTurn) {
				turns = append(turns, turn{of: s, from: max(from, len(s.rows))})
			}
		}
	}
	done, err := b.shareTurns(ctx, len(turns), func(ctx context.Context, i int) (err error) {
		t := &turns[i]
		part := b.part(t.from, min(runs-t.from, seedsPerTurn-t.from%seedsPerTurn))
		part.Spec.Tuning = t.of.tuning
		t.rows, err = part.Run(ctx)
		return err
	})
	for _, t := range turns[:done] {
		t.of.rows = append(t.of.rows, t.rows...)
	}
	return err
}

// firstRuns returns the runs of each series, up to a number.
func firstRuns(all []*series, most int) (runs [][]Row) {
	for _, s := range all {
		runs = append(runs, s.rows[:min(most, len(s.rows))])
	}
	return runs
}
