package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/report"
	"tunecade/internal/playtest/study"
	"tunecade/internal/profile"
)

type studyCommand struct {
	Replays []string `arg:"" name:"replay-or-folder" help:"Replays, folders of them, and the exported replays of packs. Give each player a folder or a file."`
	Game    string   `placeholder:"G" help:"Study only generated play of this game, and not whatever most replays are of."`
	Level   string   `placeholder:"L" help:"Study only the runs of this level."`
	Preset  string   `placeholder:"P" help:"Study only the runs under this preset's values."`
	Jobs    int      `placeholder:"N" help:"How many to play at once (default: one on each core). It never changes the results."`
	JSON    bool     `help:"Print one JSON object."`
	HTML    string   `placeholder:"FILE" help:"Also write the report as one page, with plots."`
	Write   string   `placeholder:"PROFILE" help:"Write the players' timing error or lag to this file, for --bot."`
}

func (c studyCommand) Run(ctx context.Context, files *store.Store) error {
	output := reportFlags{Batch: batchFlags{JSON: c.JSON}, HTML: c.HTML}
	s, err := c.study(files)
	if err := errors.Join(err, within("--jobs", c.Jobs, 0, maxJobs), output.checkHTML(), c.checkWrite()); err != nil {
		return err
	}
	clean := showParts(&s.Work, len(s.Sources), "replays")
	var all study.ByLevel
	if s.HasSet() && s.Game == nil {
		all, err = s.RunByLevel(ctx)
	} else {
		all.Overall, err = s.Run(ctx)
	}
	clean()
	found := all.Overall
	for _, skip := range found.Skipped {
		fmt.Fprintf(os.Stderr, "%s: skipped: %s\n", skip.File, skip.Reason)
	}
	if found.Runs == 0 {
		return err
	}
	if err == nil && c.Write != "" { // part of a study writes no profile
		err = found.WriteProfile(c.Write)
		if err == nil {
			fmt.Fprintln(os.Stderr, "wrote", c.Write)
		}
	}
	if all.Levels != nil {
		return errors.Join(err, publish(output, report.OfLevels(all), all))
	}
	return errors.Join(err, publish(output, report.OfStudy(found), found))
}

func (c studyCommand) study(files *store.Store) (s study.Study, err error) {
	if c.Level != "" {
		s.Level, err = files.Level(c.Level)
		if err != nil {
			return s, err
		}
		c.Game = cmp.Or(c.Game, s.Level.Game)
	}
	if c.Game != "" {
		s.Game, err = games.Find(c.Game)
		if err != nil {
			return s, err
		}
	}
	if c.Preset != "" {
		preset, err := files.Preset(c.Preset)
		if err != nil {
			return s, err
		}
		s.Tuning = preset.Tuning
	}
	s.Sources, err = study.Files(c.Replays...)
	s.Work = playtest.Workers{Jobs: c.Jobs}
	return s, err
}

func (c studyCommand) checkWrite() error {
	switch {
	case c.Write == "":
		return nil
	case c.HTML != "" && disk.SameFile(c.HTML, c.Write):
		return errors.New("--html and --write name the same file")
	}
	return cmp.Or(disk.CheckWritable(c.Write), profile.CheckReplaceable(c.Write))
}
