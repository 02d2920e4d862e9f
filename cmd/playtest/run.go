package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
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

// checkHTML lets a page take the place only of an earlier report, or of an empty file.
func (f reportFlags) checkHTML() error {
	const largestPage = 16 << 20 // bytes
	if f.HTML == "" {
		return nil
	}
	if err := disk.CheckWritable(f.HTML); err != nil {
		return err
	}
	old, err := disk.ReadFile(f.HTML, largestPage)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case len(old) > 0 && !report.IsPage(old):
		return fmt.Errorf("--html would replace %s, which is not a playtest report; choose another name, or delete it", f.HTML)
	}
	return err
}

// subject names what a batch played.
func (f reportFlags) subject(preset string, b playtest.Batch, rows []playtest.Row) report.Subject {
	s := report.Subject{Preset: cmp.Or(preset, tuning.DefaultName), Summary: playtest.Summarise(b, rows)}
	if b.Spec.Level != nil {
		s.Level = cmp.Or(b.Spec.Level.Name, filepath.Base(f.Batch.Each.Level))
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
	Record string      `placeholder:"DIR" help:"Write a replay of each run into this folder."`
	Expect expectFlags `embed:""`
}

func (c runCommand) Run(ctx context.Context, files *store.Store) error {
	b, err := c.Report.Batch.batch(files)
	if err := errors.Join(err, c.Report.checkHTML()); err != nil {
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
	subject := c.Report.subject(c.Report.Batch.Each.Values.Preset, b, rows)
	if err == nil { // part of a batch neither passes nor fails
		err = c.Expect.judge(subject.Summary)
	}
	return errors.Join(err, publish(c.Report, report.Of(subject), subject))
}
