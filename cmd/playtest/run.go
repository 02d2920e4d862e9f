package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/report"
	"tunecade/tuning"
)

type reportFlags struct {
	Batch batchFlags `embed:""`
	HTML  string     `placeholder:"FILE" help:"Also write the report as one page, with plots."`
}

func (f reportFlags) checkHTML() error {
	const largestPage = 16 << 20 // bytes
	return checkReplaceable("--html", f.HTML, "a playtest report", largestPage, report.IsPage)
}

// subject names what a batch played.
func (f reportFlags) subject(preset string, b playtest.Batch, rows []playtest.Row) report.Subject {
	return f.named(preset, playtest.Summarise(b, rows))
}

// setting is the subject of an answer that has figures of its own, from some number of seeds.
func (f reportFlags) setting(files *store.Store, b playtest.Batch, seeds int) report.Subject {
	return f.named(f.Batch.Each.presetName(files), playtest.Summary{Batch: b, Game: b.Spec.Game.ID, Bot: b.Bot, Runs: seeds, MaxSeconds: b.MaxSeconds})
}

func (f reportFlags) named(preset string, summary playtest.Summary) report.Subject {
	s := report.Subject{Preset: cmp.Or(preset, tuning.DefaultName), Summary: summary}
	if l := summary.Batch.Spec.Level; l != nil {
		s.Level = cmp.Or(l.Name, filepath.Base(f.Batch.Each.Level))
	}
	return s
}

// publish prints a report, or else its data, and then writes its page: a page that cannot be written loses nothing.
func publish[T any](f reportFlags, r report.Report, data T) (err error) {
	if f.Batch.JSON {
		err = printJSON(data)
	} else {
		err = r.WriteText(os.Stdout)
	}
	if err != nil || f.HTML == "" {
		return err
	}
	page, err := r.HTML()
	if err != nil {
		return err
	}
	if err := f.checkHTML(); err != nil { // again, since a batch may take hours
		return err
	}
	return disk.WriteFile(f.HTML, page)
}

type runCommand struct {
	Report reportFlags `embed:""`
	Sheet  csvFlag     `embed:""`
	Record string      `placeholder:"DIR" help:"Write a replay of each run into this folder."`
	Expect expectFlags `embed:""`
}

func (c runCommand) Run(ctx context.Context, files *store.Store) error {
	b, err := c.Report.Batch.batch(files)
	if err := errors.Join(err, c.Sheet.checkWith(c.Report)); err != nil {
		return err
	}
	if err := c.Expect.check(b); err != nil {
		return err
	}
	if c.Record != "" {
		replays := recorder{c.Record, b}
		if err := replays.prepare(); err != nil {
			return err
		}
		b.Record = replays.save
	}
	clean := showProgress(&b, b.Bot)
	rows, err := b.Run(ctx)
	clean()
	if len(rows) == 0 {
		return err
	}
	subject := c.Report.subject(c.Report.Batch.Each.presetName(files), b, rows)
	if err == nil { // part of a batch neither passes nor fails
		err = c.Expect.judge(subject.Summary)
	}
	return errors.Join(err, publish(c.Report, report.Of(subject), subject), c.Sheet.write(subject.CSV))
}
