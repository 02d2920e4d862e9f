package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/check"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

type checkCommand struct {
	Files      []string   `arg:"" name:"file" help:"Presets, levels and packs."`
	Values     valueFlags `embed:""`
	Runs       int        `placeholder:"N" help:"How many runs each bot plays (default: 200, or 20 of a dish that is cleared or fought over; fewer of a large level)."`
	MaxSeconds float64    `placeholder:"S" help:"Cut each run off after this many seconds (default: 600 on a course, otherwise 120)."`
	Jobs       int        `placeholder:"N" help:"How many to play at once (default: one on each core). It never changes the results."`
	Record     string     `placeholder:"DIR" help:"Write into this folder a replay that wins each medal."`
	JSON       bool       `help:"Print one JSON object."`
}

func (c checkCommand) Run(ctx context.Context, files *store.Store) error {
	_, err := c.Values.tuning(files, nil)
	err = errors.Join(err, within("--runs", c.Runs, 0, maxRuns), within("--jobs", c.Jobs, 0, maxJobs),
		within("--max-seconds", cmp.Or(c.MaxSeconds, 1), 0.1, sim.Seconds(replay.MaxTicks)))
	if err != nil {
		return err
	}
	var problems []error
	found := checked{Levels: []checkedLevel{}, Presets: []checkedPreset{}, Packs: []checkedPack{}, Errors: []string{}}
	for _, ref := range c.Files {
		err := c.checkFile(ctx, files, ref, &found)
		problems = append(problems, err)
		if ctx.Err() != nil {
			found.Interrupted = true
			break
		}
		if err != nil {
			found.Errors = append(found.Errors, strings.Split(err.Error(), "\n")...)
		}
	}
	if c.JSON {
		problems = append(problems, printJSON(found))
	}
	return errors.Join(problems...)
}

func (c checkCommand) checkFile(ctx context.Context, files *store.Store, ref string, found *checked) error {
	if files.IsPack(ref) {
		return c.checkPack(ctx, files, ref, found)
	}
	file, shelf, err := files.FindAny(ref)
	if err != nil {
		return err
	}
	if shelf == store.Levels {
		l, err := games.Levels.Read(file.Ref(), file.Data)
		if err != nil {
			return err
		}
		t, err := c.Values.in(files, file.Pack, l)
		if err != nil {
			return err
		}
		return c.checkLevel(ctx, newLevelCheck(ctx, file.Ref(), l, t), found)
	}
	preset, err := tuning.ReadPreset(file.Ref(), file.Data)
	if err != nil {
		return err
	}
	return c.checkPreset(ctx, ref, preset.Tuning, found)
}

// batch returns the runs that bots are tried on, with a progress bar.
func (c checkCommand) batch(spec games.Spec, label string) (b playtest.Batch, clean func()) {
	b = check.BatchFor(spec)
	b.Runs, b.MaxSeconds, b.Jobs = cmp.Or(c.Runs, b.Runs), cmp.Or(c.MaxSeconds, b.MaxSeconds), c.Jobs
	clean = showParts(&b.Workers, check.Steps(b), label)
	return b, clean
}

// checkPreset tries each game's generated play. Nothing that it finds there is a failure.
func (c checkCommand) checkPreset(ctx context.Context, name string, t *tuning.Tuning, found *checked) error {
	warnings := []string{}
	for _, game := range games.Catalogue {
		crowding := crowdingOf(games.Spec{Game: game, Seed: 1, Tuning: t})
		if crowding != "" {
			warnings = append(warnings, crowding)
			break
		}
	}
	var err error
	for _, game := range games.Catalogue {
		b, clean := c.batch(games.Spec{Game: game, Seed: 1, Tuning: t}, name+": "+game.ID)
		var cheap check.Shortcut
		cheap, err = check.Generated(ctx, b)
		clean()
		if cheap.Text != "" {
			warnings = append(warnings, "in "+game.ID+", "+cheap.Text)
		}
		if err != nil {
			break
		}
	}
	for _, warning := range warnings {
		fmt.Fprintf(os.Stderr, "%s: warning: %s\n", name, warning)
	}
	found.Presets = append(found.Presets, checkedPreset{name, warnings})
	if err == nil && !c.JSON {
		fmt.Printf("%s: ok\n", name)
	}
	return err
}

// A levelCheck is a level to be checked, with the values in force on it.
type levelCheck struct {
	name   string
	level  *level.Level
	tuning *tuning.Tuning
	result func() (check.Result, error) // worked out once, by whoever asks first
}

func newLevelCheck(ctx context.Context, name string, l *level.Level, t *tuning.Tuning) levelCheck {
	return levelCheck{name, l, t, sync.OnceValues(func() (check.Result, error) { return check.Level(ctx, l, t, nil) })}
}

// checkLevel fails only on a level that surely cannot be beaten. Anything less is a warning.
func (c checkCommand) checkLevel(ctx context.Context, due levelCheck, found *checked) error {
	name, l := due.name, due.level
	game, err := games.Find(l.Game)
	if err != nil {
		return err
	}
	b, clean := c.batch(games.Spec{Game: game, Seed: 1, Tuning: due.tuning, Level: l}, name)
	result, err := due.result()
	if err != nil {
		clean()
		return err
	}
	trial, err := check.Try(ctx, b)
	clean()
	result = result.With(trial)
	described := describeLevel(name, b, result, trial)
	err = errors.Join(err, c.recordMedals(described, found))
	found.Levels = append(found.Levels, described)

	for _, f := range result.Findings {
		if f.Fatal {
			err = errors.Join(err, fmt.Errorf("%s:%d: %s: %s", name, lineOf(l, f), result.Verdict, f.Text))
		} else {
			fmt.Fprintf(os.Stderr, "%s:%d: warning: %s\n", name, lineOf(l, f), f.Text)
		}
	}
	if result.Verdict != check.Unbeatable && !c.JSON {
		fmt.Printf("%s: %s\n", name, strings.Join(slices.Concat([]string{verdictOf(result)}, result.Figures(), trial.Figures()), "; "))
	}
	return err
}

func lineOf(l *level.Level, f check.Finding) int {
	if f.Thing < 0 {
		return 1
	}
	return l.Things[f.Thing].Line
}

func verdictOf(result check.Result) string {
	if result.Verdict.Passed() {
		return "ok, " + result.Verdict.String()
	}
	return result.Verdict.String()
}
