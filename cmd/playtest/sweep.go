package main

import (
	"context"
	"errors"
	"fmt"

	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/report"
)

type sweepCommand struct {
	Report reportFlags `embed:""`
	Sheet  csvFlag     `embed:""`
	Key    []string    `required:"" sep:"none" placeholder:"KEY=LOW:HIGH:COUNT" help:"A value, and the points to play. Ends such as 0.5x are multiples of it. May be repeated."`
}

func (c sweepCommand) Run(ctx context.Context, files *store.Store) error {
	b, err := c.Report.Batch.batch(files)
	if err := errors.Join(err, c.Sheet.checkWith(c.Report)); err != nil {
		return err
	}
	axes := make([]playtest.Axis, len(c.Key))
	for i, text := range c.Key {
		axes[i], err = playtest.ParseAxis(text)
		if err != nil {
			return fmt.Errorf("--key: %w", err)
		}
	}
	s, err := playtest.NewSweep(b, axes...)
	if err != nil {
		return err
	}
	clean := showParts(&s.Batch.Workers, s.Work(), b.Bot)
	grid, err := s.Run(ctx, func(playtest.Grid) {})
	clean()
	if len(grid.Cells) == 0 {
		return err
	}
	sweep := report.Sweep{Subject: c.Report.setting(files, b, grid.Cells[0].Runs), Grid: grid}
	return errors.Join(err, publish(c.Report, sweep.Report(), sweep), c.Sheet.write(sweep.CSV))
}
