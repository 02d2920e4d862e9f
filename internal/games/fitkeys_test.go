package games_test

import (
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/tuning"
)

func TestEveryGameNamesFitKeysThatItReads(t *testing.T) {
	for _, game := range games.Catalogue {
		if len(game.FitKeys.Generated) == 0 || len(game.FitKeys.Authored) == 0 {
			t.Errorf("%s names too few", game.ID)
		}
		for _, key := range slices.Concat(game.FitKeys.Generated, game.FitKeys.Authored) {
			field, err := tuning.Lookup(key)
			if err != nil || !slices.Contains(game.Sections, field.Section) {
				t.Errorf("%s does not read %s: %v", game.ID, key, err)
			}
		}
	}
}
