package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/report"
	"tunecade/internal/store"
	"tunecade/tuning"
)

type reportFlags struct {
	Batch batchFlags `embed:""`
	HTML  string     `placeholder:"FILE" help:"Also write the report as one page, with plots."`
}

// checkHTML keeps a slip of the hand from putting a page in place of a preset or a level.
func (f reportFlags) checkHTML() error {
	if f.HTML == "" || strings.EqualFold(filepath.Ext(f.HTML), ".html") {
		return nil
	}
	if start, _ := store.ReadFile(f.HTML, 0); len(start) > 0 && start[0] != '<' { // writing will report any error
		return fmt.Errorf("--html would replace %s, which is not a web page", f.HTML)
	}
	return nil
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
	return store.WriteFile(f.HTML, page)
}

type runCommand struct {
	Report reportFlags `embed:""`
	Record string      `placeholder:"DIR" help:"Write a replay of each run into this folder."`
}

func (c runCommand) Run(ctx context.Context, files *store.Store) error {
	b, err := c.Report.Batch.batch(files)
	if err := errors.Join(err, c.Report.checkHTML()); err != nil {
		return err
	}
	if c.Record != "" {
		if err := os.MkdirAll(c.Record, 0o777); err != nil {
			return err
		}
		b.Record = c.save(b.Bot)
	}
	clean := showProgress(&b, b.Bot)
	rows, err := b.Run(ctx)
	if clean(); len(rows) == 0 {
		return err
	}
	preset := cmp.Or(c.Report.Batch.Each.Values.Preset, tuning.DefaultName)
	subject := report.Subject{Preset: preset, Summary: playtest.Summarise(b, rows)}
	return errors.Join(err, publish(c.Report, report.Of(subject), subject))
}

func (c runCommand) save(bot string) func(*replay.Recording) error {
	return func(rec *replay.Recording) error {
		data, err := rec.Encode()
		if err != nil {
			return err
		}
		name := fmt.Sprintf("%s-%s-%d%s", rec.Spec.Game.ID, bot, rec.Spec.Seed, replay.Suffix)
		return store.WriteFile(filepath.Join(c.Record, name), data)
	}
}
