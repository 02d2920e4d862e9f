package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"os"

	"tunecade/archetypes"
	"tunecade/internal/files/store"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

type traceCommand struct {
	Each  runFlags `embed:"" set:"cutoff=43200"`
	Ticks int      `required:"" placeholder:"N" help:"How many ticks to play, if the run lasts that long."`
	Every int      `default:"1" help:"Print tick 0 and every Kth tick after it."`
}

type traceLine struct {
	Tick     int                      `json:"tick"`
	Hash     replay.Hash              `json:"hash"`
	Score    float64                  `json:"score"`
	Outcome  string                   `json:"outcome"`
	Phrase   string                   `json:"phrase,omitempty"` // that a runner is in
	Entities []archetypes.Description `json:"entities"`
}

func (c traceCommand) Run(ctx context.Context, files *store.Store) error {
	b, err := c.Each.oneRun(files)
	if err := errors.Join(err, within("--ticks", c.Ticks, 0, replay.MaxTicks), within("--every", c.Every, 1, replay.MaxTicks)); err != nil {
		return err
	}
	bot, err := b.Player()
	if err != nil {
		return err
	}
	seats := b.Spec.Seat(bot)
	out := bufio.NewWriter(os.Stdout)
	for w := b.Spec.NewWorld(); err == nil; w.Step(w.Poll(seats...)) {
		if w.Tick%c.Every == 0 {
			err = json.NewEncoder(out).Encode(traceLine{w.Tick, replay.Hash(w.Hash()), w.Run.Score, w.Run.Outcome.String(), runner.PhraseMet(w), archetypes.Describe(w)})
		}
		if w.Over() || w.Tick >= min(c.Ticks, sim.Ticks(b.MaxSeconds)) || ctx.Err() != nil {
			break
		}
	}
	return errors.Join(err, out.Flush(), ctx.Err())
}
