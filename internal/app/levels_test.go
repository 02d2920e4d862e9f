package app

import (
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/stage"
	"tunecade/internal/store"
)

func TestNextLevelVisitsEveryBuiltinThenEndlessPlay(t *testing.T) {
	files := store.At(t.TempDir())
	a := &App{rig: &stage.Rig{Store: files}}
	visited := 0
	for _, a.choice.game = range games.Catalogue {
		for a.choice.level = a.following(); a.choice.level.level != nil; a.choice.level = a.following() {
			if visited++; a.choice.level.level.Game != a.choice.game.ID {
				t.Errorf("%s led to %s", a.choice.game.ID, a.choice.level.Name)
			}
		}
	}
	if builtins := len(files.List(store.Levels)); visited != builtins {
		t.Errorf("visited %d of %d levels", visited, builtins)
	}
}
