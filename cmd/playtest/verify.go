package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"tunecade/internal/playtest/study"
	"tunecade/internal/replay"
)

type verifyCommand struct {
	Replays []string `arg:"" name:"replay-or-folder" help:"Replays, folders of them, and the exported replays of packs."`
}

func (c verifyCommand) Run(ctx context.Context) error {
	var problems []error
	for _, path := range c.Replays {
		sources, err := study.Files(path)
		problems = append(problems, err)
		for _, source := range sources {
			problems = append(problems, verify(ctx, source))
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	return errors.Join(problems...)
}

func verify(ctx context.Context, source study.Source) error {
	data, err := source.Read()
	if err != nil {
		return err
	}
	rec, err := replay.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", source.Name, err)
	}
	if len(rec.Ignored) > 0 {
		fmt.Fprintf(os.Stderr, "%s: these rules have no use for its values of %.60q\n", source.Name, rec.Ignored)
	}
	story := fmt.Sprintf("%s, seed %d, %v", rec.Spec.Game.ID, rec.Spec.Seed, rec.Result)
	if err := rec.Verify(ctx); err != nil {
		return fmt.Errorf("%s: %w (recorded as %s)", source.Name, err, story)
	}
	fmt.Printf("%s: ok (%s)\n", source.Name, story)
	return nil
}
