package app

import (
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/viewport"
)

func TestNextLevelVisitsEveryBuiltinThenEndlessPlay(t *testing.T) {
	files := store.At(t.TempDir())
	services, c := &viewport.Services{Store: files}, &choice{}
	visited := 0
	for _, c.game = range games.Catalogue {
		for c.level = c.following(services); c.level.level != nil; c.level = c.following(services) {
			if visited++; c.level.level.Game != c.game.ID {
				t.Errorf("%s led to %s", c.game.ID, c.level.Name)
			}
		}
	}
	if builtins := len(files.List(store.Levels)); visited != builtins {
		t.Errorf("visited %d of %d levels", visited, builtins)
	}
}
