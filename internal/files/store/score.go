package store

import (
	"fmt"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// A Category is what one record is the best of. Runs that cannot be compared must
// differ in some field; a standard run has no Level.
type Category struct {
	Game   string `json:"game"`
	Preset string `json:"preset,omitempty"`
	Level  string `json:"level,omitempty"`
}

// Stamp is what follows the name of a user's own file on a [Category], so that changing the file starts a new record.
func Stamp(checksum uint32) string { return fmt.Sprintf(" #%08x", checksum) }

// A Score is a result in one category. The zero value is no record at all.
type Score struct {
	Category
	Value    float64 `json:"score"`
	Seed     uint64  `json:"seed"`
	Finished bool    `json:"finished,omitempty"`
	// Ticks is how long a finish took. It is 0 for one from a checkpoint, and for an old one whose replay is gone.
	Ticks int `json:"ticks,omitempty"`
	// Speed is the lowest game speed of an assisted run. It is 0 for an old one.
	Speed float64 `json:"speed,omitempty"`
	// Feats of a record are those of every finish in its category, and not only of the quickest.
	Feats games.Feats `json:"feats,omitempty"`
}

// ScoreOf is what a run's result counts as in a category.
func ScoreOf(category Category, seed uint64, result replay.Result) Score {
	score := Score{Category: category, Value: result.Score, Seed: seed}
	if result.Won() {
		score.Finished, score.Ticks = true, result.Ticks
	}
	return score
}

// Counts reports whether the score is better than none.
func (s Score) Counts() bool { return s.Beats(Score{}) }

// Beats reports whether s ranks above other. A finish beats any run that did not finish.
// Finishes rank by time, and the rest by value.
func (s Score) Beats(other Score) bool {
	const rounding = 1e-6 // one distance, summed in two ways, differs by far less
	switch {
	case s.Finished != other.Finished:
		return s.Finished
	case s.Finished:
		return s.Ticks > 0 && (s.Ticks < other.Ticks || other.Ticks == 0)
	}
	return s.Value > other.Value+rounding
}

// Outshines reports whether s beats other by enough to show on the screen.
func (s Score) Outshines(other Score, game *games.Game) bool {
	return s.Beats(other) && s.Text(game) != other.Text(game)
}

// Text is the score as a player sees it. A time has hundredths, so that every tick shows.
func (s Score) Text(game *games.Game) string {
	if s.Ticks > 0 {
		return fmt.Sprintf("%.2f s", sim.Seconds(s.Ticks))
	}
	return game.Score(s.Value)
}

// Awards lists the medals that a level offers, and which of them a record has won.
func (s Score) Awards(game *games.Game, l *level.Level) []games.Award {
	return game.Awards(l, s.Finished, s.Ticks, s.Feats)
}

// Scores holds at most one Score for each category.
type Scores []Score

// Best returns the record of a category, or the zero Score.
func (all Scores) Best(category Category) Score {
	if i := all.index(category); i >= 0 {
		return all[i]
	}
	return Score{}
}

// With returns the scores after a run, which takes its category's place if it beats the record. Its feats count either way.
func (all Scores) With(run Score) Scores {
	best := all.Best(run.Category)
	feats := best.Feats | run.Feats
	if !run.Beats(best) {
		run = best
	}
	run.Feats = feats
	if run == best {
		return all
	}
	after := slices.Clone(all)
	i := all.index(run.Category)
	if i < 0 {
		return append(after, run)
	}
	after[i] = run
	return after
}

func (all Scores) index(category Category) int {
	return slices.IndexFunc(all, func(s Score) bool { return s.Category == category })
}
