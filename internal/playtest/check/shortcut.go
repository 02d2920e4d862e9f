package check

import (
	"context"
	"fmt"
	"slices"

	"tunecade/internal/playtest"
)

// A Shortcut is the simplest habit that does as well as the novice. The zero value is none.
type Shortcut struct {
	Habit string // such as "holding Jump"
	Text  string // the warning

	won *playtest.Summary // its runs, if a lone player won by it
}

// Generated looks for a shortcut in generated play, unless that is too crowded for enough runs to be quick.
func Generated(ctx context.Context, b playtest.Batch) (Shortcut, error) {
	const fewestRuns = 10
	if BatchFor(b.Spec).Runs < fewestRuns {
		return Shortcut{}, nil
	}
	b.Bot = playtest.ModelPlayers[0]
	rows, err := b.Run(ctx)
	if err != nil {
		return Shortcut{}, err
	}
	return findShortcut(ctx, playtest.Summarise(b, rows))
}

// A bar is what a habit must reach: it must pass in some runs, and in no smaller a share of them than the novice.
type bar struct {
	seat   int
	share  float64
	passes func(playtest.Row) bool
	words  func(habit string, passed playtest.Share, s playtest.Summary) string
}

// barsFor gives the measure that fits a game: wins, a duel's wins in each seat, or else the score.
func barsFor(novice playtest.Summary) []bar {
	spec := novice.Batch.Spec
	switch {
	case spec.Game.Players > 1 && spec.Level == nil: // the seats are alike
		return []bar{duelBar(0, playtest.Row.Won)}
	case spec.Game.Players > 1:
		return []bar{duelBar(0, playtest.Row.Won), duelBar(1, playtest.Row.Died)}
	case playtest.Winnable(spec):
		return []bar{{
			share:  novice.Wins[0].Rate,
			passes: func(r playtest.Row) bool { return r.Won() && r.Ticks > 1 }, // a win at once has a warning of its own
			words: func(habit string, passed playtest.Share, s playtest.Summary) string {
				return fmt.Sprintf("the %s is won by %s, in %.0f s: %d of %d runs, and the novice bot wins %d of %d",
					spec.Game.Levels.Noun, habit, s.MedianWin.Seconds, passed.Count, passed.Of, novice.Wins[0].Count, novice.Runs)
			},
		}}
	}
	usual := medianScore(novice.Results)
	return []bar{{
		share:  0.5,
		passes: func(r playtest.Row) bool { return r.Score >= usual && r.Score > 0 },
		words: func(habit string, _ playtest.Share, s playtest.Summary) string {
			return fmt.Sprintf("%s does as well as the novice bot: a median score of %s against %s",
				habit, spec.Game.Score(medianScore(s.Results)), spec.Game.Score(usual))
		},
	}}
}

func duelBar(seat int, wins func(playtest.Row) bool) bar {
	return bar{seat, 0.5, wins, func(habit string, passed playtest.Share, _ playtest.Summary) string {
		return fmt.Sprintf("player %d wins by %s: %d of %d matches against the novice bot", seat+1, habit, passed.Count, passed.Of)
	}}
}

// medianScore returns the greatest score that at least half of some runs reach.
func medianScore(rows []playtest.Row) float64 {
	scores := make([]float64, len(rows))
	for i, r := range rows {
		scores[i] = r.Score
	}
	slices.Sort(scores)
	return scores[len(scores)/2]
}

// findShortcut plays each habit on the novice's seeds.
func findShortcut(ctx context.Context, novice playtest.Summary) (Shortcut, error) {
	b, bars := novice.Batch, barsFor(novice)
	b.Progress = nil
	rival, err := b.Player()
	if err != nil {
		return Shortcut{}, err
	}
	for _, h := range habitsOf(b.Spec.Game) {
		for _, bar := range bars {
			b.Guest = h.bot(bar.seat, rival)
			rows, passed, err := bar.attempt(ctx, b, runnerFor(b.Spec, h.steady))
			if err != nil {
				return Shortcut{}, err
			}
			if passed.Count > 0 && passed.Rate >= bar.share {
				runs := playtest.Summarise(b, rows)
				found := Shortcut{Habit: h.name, Text: bar.words(h.name, passed, runs)}
				if runs.MedianWin != nil {
					found.won = &runs
				}
				return found, nil
			}
		}
		if novice.Batch.Progress != nil {
			novice.Batch.Progress()
		}
	}
	return Shortcut{}, nil
}

// attempt plays a batch a part at a time, and gives up once the bar is plainly out of reach.
func (bar bar) attempt(ctx context.Context, b playtest.Batch, run runner) (rows []playtest.Row, passed playtest.Share, err error) {
	const firstRuns, patience = 4, 32 // runs before the first look, and the most that are played with no pass
	count := 0
	for len(rows) < b.Runs {
		part := b
		part.Spec.Seed += uint64(len(rows))
		part.Runs = min(max(firstRuns, len(rows)), b.Runs-len(rows))
		more, err := run(ctx, part)
		if err != nil {
			return nil, passed, err
		}
		rows = append(rows, more...)
		count += len(slices.DeleteFunc(more, func(r playtest.Row) bool { return !bar.passes(r) }))
		passed = playtest.ShareOf(count, len(rows))
		if passed.High < bar.share || count == 0 && len(rows) >= patience {
			break
		}
	}
	return rows, passed, nil
}
