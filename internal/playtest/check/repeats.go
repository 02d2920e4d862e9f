package check

import (
	"context"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/things"
)

// A runner plays a batch, as [playtest.Batch.Run] does.
type runner func(context.Context, playtest.Batch) ([]playtest.Row, error)

// ignoresSeed reports whether no rule draws on the seed, as on a hand-made dish with a goal.
func ignoresSeed(spec games.Spec) bool {
	return spec.Level != nil && spec.Game.Levels == things.Dish && playtest.Winnable(spec)
}

// runnerFor returns what plays the batches of one player. Where both the rules and a steady player ignore the seed,
// all runs are one, which is played once. Its repeats have no hash, since that covers the seed.
func runnerFor(spec games.Spec, steady bool) runner {
	if !steady || !ignoresSeed(spec) {
		return func(ctx context.Context, b playtest.Batch) ([]playtest.Row, error) { return b.Run(ctx) }
	}
	var played []playtest.Row
	return func(ctx context.Context, b playtest.Batch) (rows []playtest.Row, err error) {
		if len(played) == 0 {
			one := b
			one.Runs, one.Progress = 1, nil
			played, err = one.Run(ctx)
			if err != nil {
				return nil, err
			}
		}
		for i := range b.Runs {
			row := played[0]
			row.Seed, row.Hash = b.Spec.Seed+uint64(i), 0
			rows = append(rows, row)
			if b.Progress != nil {
				b.Progress()
			}
		}
		return rows, ctx.Err()
	}
}
