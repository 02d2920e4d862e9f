package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/playtest/check"
	"tunecade/tuning"
)

type checkCommand struct {
	Files  []string   `arg:"" name:"file" help:"Presets and levels."`
	Values valueFlags `embed:""`
}

func (c checkCommand) Run(ctx context.Context, files *store.Store) error {
	if _, err := c.Values.tuning(files, nil); err != nil {
		return err
	}
	var problems []error
	for _, ref := range c.Files {
		problems = append(problems, checkFile(ctx, files, ref, c.Values))
	}
	return errors.Join(problems...)
}

func checkFile(ctx context.Context, files *store.Store, ref string, values valueFlags) error {
	file, shelf, err := files.FindAny(ref)
	if err != nil {
		return err
	}
	if shelf == store.Levels {
		return checkLevel(ctx, files, file, values)
	}
	preset, err := tuning.ReadPreset(file.Ref(), file.Data)
	if err != nil {
		return err
	}
	for _, game := range games.Catalogue {
		if warnIfCrowded(ref, games.Spec{Game: game, Seed: 1, Tuning: preset.Tuning}) {
			break
		}
	}
	fmt.Printf("%s: ok\n", ref)
	return nil
}

// checkLevel fails only on a level that surely cannot be beaten. Anything less is a warning.
func checkLevel(ctx context.Context, files *store.Store, file store.File, values valueFlags) error {
	l, err := games.Levels.Read(file.Ref(), file.Data)
	if err != nil {
		return err
	}
	t, err := values.tuning(files, l)
	if err != nil {
		return err
	}
	found, err := check.Level(ctx, l, t, nil)
	if err != nil {
		return err
	}
	for _, f := range found.Findings {
		line := 1
		if f.Thing >= 0 {
			line = l.Things[f.Thing].Line
		}
		if f.Fatal {
			err = fmt.Errorf("%s:%d: %s: %s", file.Ref(), line, found.Verdict, f.Text)
		} else {
			fmt.Fprintf(os.Stderr, "%s:%d: warning: %s\n", file.Ref(), line, f.Text)
		}
	}
	if err == nil {
		fmt.Printf("%s: %s\n", file.Ref(), verdictOf(found))
	}
	return err
}

func verdictOf(found check.Result) string {
	parts := []string{found.Verdict.String()}
	if found.Verdict.Passed() {
		parts[0] = "ok, " + parts[0]
	}
	return strings.Join(slices.Concat(parts, found.Figures()), "; ")
}
