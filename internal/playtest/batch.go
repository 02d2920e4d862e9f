// Package playtest has bots play many runs, and sums up how they fared.
//
// A [Batch] gives a [Row] for each run, and [Summarise] the statistics. A [Forecast] does the same in the background
// while a designer edits, and a [Fit] searches for the least change that meets some targets.
package playtest

import (
	"context"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// A Batch is many runs by one bot. Run i has the seed Spec.Seed+i, so the results do not depend on Jobs.
type Batch struct {
	Spec       games.Spec
	Bot        string           // takes every seat
	Profile    *profile.Profile // plays if Bot is not the name of one of the game's bots
	Guest      *sim.Bot         // if set, plays in place of either
	Runs       int
	MaxSeconds float64 // at which a run is cut off
	Workers            // whose parts are the runs

	Record func(*replay.Recording) error // if set, is called from several goroutines
}

// Winnable reports whether a lone player can win the run.
func Winnable(spec games.Spec) bool { return spec.Game.Winnable(spec.Level) }

// Player returns the bot that plays the batch.
func (b Batch) Player() (sim.Bot, error) {
	if b.Guest != nil {
		return *b.Guest, nil
	}
	bot, err := b.Spec.Game.Bot(b.Bot)
	if err != nil && b.Profile != nil {
		return b.Spec.Game.Model(games.Custom, *b.Profile), nil
	}
	return bot, err
}

// Run plays the batch. If it is cancelled or fails, it returns the rows up to the first run that was not finished:
// keeping later ones as well would favour short runs.
func (b Batch) Run(ctx context.Context) ([]Row, error) {
	if b.travels() {
		return b.runByCrew(ctx)
	}
	return b.runHere(ctx)
}

// part returns some of the batch's runs, for one worker.
func (b Batch) part(from, runs int) Batch {
	b.Spec.Seed += uint64(from)
	b.Jobs, b.Runs = 1, runs
	return b
}

func (b Batch) runHere(ctx context.Context) ([]Row, error) {
	rows := make([]Row, b.Runs)
	done, err := b.share(ctx, b.Runs, func(ctx context.Context, i int) (err error) {
		rows[i], err = b.play(ctx, i)
		return err
	})
	return rows[:done], err
}

// RunPairs plays two batches of the same size seed by seed, so that both have the same rows whenever it is cancelled.
// The first batch's Jobs and Progress serve for both.
func RunPairs(ctx context.Context, pair [2]Batch) ([2][]Row, error) {
	a, b := make([]Row, pair[0].Runs), make([]Row, pair[0].Runs)
	done, err := pair[0].share(ctx, pair[0].Runs, func(ctx context.Context, i int) (err error) {
		a[i], err = pair[0].play(ctx, i)
		if err == nil {
			b[i], err = pair[1].play(ctx, i)
		}
		return err
	})
	return [2][]Row{a[:done], b[:done]}, err
}

func (b Batch) play(ctx context.Context, i int) (Row, error) {
	b.Spec.Seed += uint64(i)
	bot, err := b.Player()
	if err != nil {
		return Row{}, err
	}
	if b.Record == nil {
		w := b.Spec.NewWorld()
		if err := b.drive(ctx, bot, w, w.Step); err != nil {
			return Row{}, err
		}
		return RowOf(b.Spec.Seed, w), nil
	}
	run := replay.Record(b.Spec)
	run.SetMemory(0)
	var seats games.Seats
	copy(seats[:], slices.Repeat([]string{bot.Name}, b.Spec.Game.Players))
	run.SetSeats(seats)
	if err := b.drive(ctx, bot, run.World(), run.Step); err != nil {
		return Row{}, err
	}
	if err := b.Record(run.Recording()); err != nil {
		return Row{}, err
	}
	return RowOf(b.Spec.Seed, run.World()), nil
}

func (b Batch) drive(ctx context.Context, bot sim.Bot, w *sim.World, step func(sim.Inputs)) error {
	seats := b.Spec.Seat(bot)
	ctx = b.resting(ctx)
	for _, seat := range seats {
		if learner, ok := seat.(sim.Rehearser); ok {
			if err := learner.Rehearse(ctx, w); err != nil {
				return err
			}
		}
	}
	// Work is counted in entity-ticks, so that a crowded world looks up as often, by the clock, as a sparse one.
	const workBetweenLooks = 5000
	for work, limit := 0, sim.Ticks(b.MaxSeconds); !w.Over() && w.Tick < limit; work -= len(w.IDs()) {
		if work <= 0 {
			work = workBetweenLooks
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		step(w.Poll(seats...))
	}
	return ctx.Err() // a bot that was cancelled while it thought has not played its true run
}
