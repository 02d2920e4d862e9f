package playtest

import (
	"cmp"
	"testing"

	"tunecade/internal/games"
	"tunecade/tuning"
)

// meanScore is the yardstick here because it rises with success in every game, which time does not where there are levels.
func meanScore(t *testing.T, game *games.Game, bot, preset string) (mean float64) {
	t.Helper()
	b := batchOf(game, 100)
	values, err := tuning.Builtin(preset)
	if err != nil {
		t.Fatal(err)
	}
	b.Bot, b.Spec.Tuning, b.MaxSeconds = bot, values, ForecastSeconds
	for _, row := range rowsOf(t, b) {
		mean += row.Score / float64(b.Runs)
	}
	return mean
}

func TestBetterBotsAndEasierPresetsDoBetter(t *testing.T) {
	type entrant struct{ bot, preset string }
	ladders := [][]entrant{
		{{bot: "idle"}, {bot: "novice"}, {bot: "average"}, {bot: "expert"}},
		{{preset: "hard"}, {preset: "default"}, {preset: "easy"}},
	}
	for _, game := range games.Catalogue {
		if game.Players > 1 {
			continue // the bot would only play itself
		}
		for _, ladder := range ladders {
			below := -1.0
			for _, e := range ladder {
				score := meanScore(t, game, cmp.Or(e.bot, "average"), cmp.Or(e.preset, tuning.DefaultName))
				if score <= below {
					t.Errorf("%s: %v scores %.1f, and the one below it %.1f", game.ID, e, score, below)
				}
				below = score
			}
		}
	}
}
