package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/report"
)

type sensitivityCommand struct {
	Report reportFlags `embed:""`
	Sheet  csvFlag     `embed:""`
	By     float64     `default:"0.25" help:"The share by which each value is moved."`
}

func (sensitivityCommand) Help() string {
	return "Without --runs, a value that shows little is dropped early. With it, every value is played on that many seeds."
}

func (c sensitivityCommand) Run(ctx context.Context, files *store.Store, line *kong.Context) error {
	const fewestRuns, mostRuns = 2, 10_000
	if err := errors.Join(within("--by", c.By, 0.001, 1), within("--runs", c.Report.Batch.Runs, fewestRuns, mostRuns)); err != nil {
		return err
	}
	b, err := c.Report.Batch.batch(files)
	if err := errors.Join(err, c.Sheet.checkWith(c.Report)); err != nil {
		return err
	}
	if !slices.ContainsFunc(line.Path, func(given *kong.Path) bool { return given.Flag != nil && given.Flag.Name == "runs" }) {
		b.Runs = 0
	}
	s, err := playtest.NewSensitivity(b, c.By)
	if err != nil {
		return err
	}
	clean := showParts(&s.Batch.Workers, s.Work(), b.Bot)
	found, err := s.Run(ctx, func(r playtest.Ranking) {
		clean()
		printLeaders(r)
	})
	clean()
	if len(found.Effects) == 0 {
		return err
	}
	ranking := report.Ranking{Subject: c.Report.setting(files, b, found.Present.Runs), Ranking: found}
	return errors.Join(err, publish(c.Report, ranking.Report(), ranking), c.Sheet.write(ranking.CSV))
}

// printLeaders gives the order so far, to a reader who is waiting.
func printLeaders(r playtest.Ranking) {
	const leaders = 5
	var keys []string
	for _, e := range r.Effects[:min(leaders, len(r.Effects))] {
		if e.Size() > 0 {
			keys = append(keys, e.Field.Key)
		}
	}
	if !r.Complete && keys != nil {
		fmt.Fprintf(os.Stderr, "after %d seeds: %s\n", r.Present.Runs, strings.Join(keys, ", "))
	}
}
