package main

import (
	"context"
	"errors"

	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/report"
)

type compareCommand struct {
	A      string      `arg:"" help:"The preset to compare against."`
	B      string      `arg:"" help:"The preset to judge."`
	Report reportFlags `embed:""`
}

func (c compareCommand) Run(ctx context.Context, files *store.Store) (err error) {
	const fewestRuns = 2 // that show any noise
	flags, presets := c.Report.Batch, [2]string{c.A, c.B}
	if flags.Each.Values.Preset != "" {
		return errors.New("compare takes its presets as A and B, so --preset has no meaning")
	}
	if err := errors.Join(within("--runs", flags.Runs, fewestRuns, maxRuns), c.Report.checkHTML()); err != nil {
		return err
	}
	var batches [2]playtest.Batch
	for i, preset := range presets {
		flags.Each.Values.Preset = preset
		batches[i], err = flags.batch(files)
		if err != nil {
			return err
		}
	}
	clean := showProgress(&batches[0], batches[0].Bot)
	rows, err := playtest.RunPairs(ctx, batches)
	clean()
	if len(rows[0]) < fewestRuns {
		return err
	}
	comparison := report.Compare(c.Report.subject(c.A, batches[0], rows[0]), c.Report.subject(c.B, batches[1], rows[1]))
	return errors.Join(err, publish(c.Report, comparison.Report(), comparison))
}
