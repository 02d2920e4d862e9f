package main

import (
	"testing"

	"tunecade/internal/tools/windowtest"
)

func TestADroppedFileIsKnownByWhatItHolds(t *testing.T) {
	w := startPlay(t)
	for _, c := range []struct{ name, text, want string }{
		{"floaty.toml.txt", "jump.gravity = 600", "The preset is now floaty"},
		{"typo.toml.txt", "jump.gravty = 600", `did you mean "jump.gravity"?`},
		{"photo.png", "\x89PNG\r\n", "not a Tunecade replay, level or preset"},
		{"dish.txt", "game = 'cellular'\nplayer = [{x = 9, y = 9}]\ncell = [{x = 500, y = 500, radius = 5}]", "SCORE"},
	} {
		w.Drop(windowtest.TempFile(t, c.name, c.text))
		w.WaitFor(c.want)
	}
}
