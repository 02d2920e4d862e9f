package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"tunecade/internal/files/store"
)

type verifyCommand struct {
	Replays []string `arg:"" name:"replay" help:"Replay files."`
}

func (c verifyCommand) Run(ctx context.Context) error {
	var problems []error
	for _, path := range c.Replays {
		if err := verify(ctx, path); err != nil {
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}

func verify(ctx context.Context, path string) error {
	rec, err := store.ReadReplay(path)
	if err != nil {
		return err
	}
	if len(rec.Ignored) > 0 {
		fmt.Fprintf(os.Stderr, "%s: these rules have no use for its values of %.60q\n", path, rec.Ignored)
	}
	story := fmt.Sprintf("%s, seed %d, %v", rec.Spec.Game.ID, rec.Spec.Seed, rec.Result)
	if err := rec.Verify(ctx); err != nil {
		return fmt.Errorf("%s: %w (recorded as %s)", path, err, story)
	}
	fmt.Printf("%s: ok (%s)\n", path, story)
	return nil
}
