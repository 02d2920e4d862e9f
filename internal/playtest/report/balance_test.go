package report

import (
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

// An entrant is a bot playing a built-in preset.
type entrant struct{ bot, preset string }

func (e entrant) play(t *testing.T, game *games.Game) Subject {
	t.Helper()
	values, err := tuning.Builtin(e.preset)
	if err != nil {
		t.Fatal(err)
	}
	b := playtest.Batch{Spec: games.Spec{Game: game, Seed: 1, Tuning: values}, Bot: e.bot, Runs: 100, MaxSeconds: playtest.ForecastSeconds}
	rows, err := b.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return Subject{Preset: e.bot + " on " + e.preset, Summary: playtest.Summarise(b, rows)}
}

func TestBetterBotsAndEasierPresetsDoBetterBeyondNoise(t *testing.T) {
	presetsAreFor := []*games.Game{games.InfinityRun, games.Cellular, games.Survival}
	for _, game := range games.Catalogue {
		if game.Players > 1 {
			continue // the bot would only play itself
		}
		ladders := [][]entrant{{{"idle", "default"}, {"novice", "default"}, {"average", "default"}, {"expert", "default"}}}
		if slices.Contains(presetsAreFor, game) {
			ladders = append(ladders, []entrant{{"average", "hard"}, {"average", "default"}, {"average", "easy"}})
		}
		t.Run(game.ID, func(t *testing.T) {
			for _, ladder := range ladders {
				below := ladder[0].play(t, game)
				for _, e := range ladder[1:] {
					c := Compare(below, e.play(t, game))
					if t.Log(c.Verdict); !c.Significant || c.Differences[0].Mean < 0 {
						t.Errorf("%s should do better than %s", c.B.Preset, c.A.Preset)
					}
					below = c.B
				}
			}
		})
	}
}
