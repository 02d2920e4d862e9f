package main

import (
	"testing"

	"tunecade/internal/tools/windowtest"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestReboundKeysWorkWarnOfAClashAndLast(t *testing.T) {
	w := startPlay(t)
	w.Click("Settings")
	w.Click("Change keys")
	w.Click("Jump, key 1")
	w.Press(ebiten.KeyF1)
	w.Want("F1 is taken")
	w.Press(ebiten.KeyS)
	w.Want("S is the key for both")
	w.Click("Jump, key 1")
	w.Press(ebiten.KeyR)
	w.WantNo("is the key for both")
	w.Kill()

	w = startAgain(t, w, "--level", windowtest.TempFile(t, "flat.toml", flatCourse))
	if jumps(w, ebiten.KeySpace) || !jumps(w, ebiten.KeyR) {
		t.Error("jump has not moved from Space to R")
	}
	if w.Value("tick") < 140 {
		t.Error("R also restarted the game")
	}
}

func TestSettingsLastAndTheAssistRunsFewerTicks(t *testing.T) {
	w := startPlay(t)
	w.Click("Settings")
	w.Press(ebiten.KeyLeft)
	w.Click("Mute")
	w.Click("Reduced motion")
	speed := w.Find("Game speed")
	w.Drag(speed.Centre(), speed.At(-0.2, 0.5))
	w.Kill()

	w = startAgain(t, w, "--game", "infinity-run", "--seed", "1")
	if ticks := w.Change("tick", func() { w.Frames(60) }); ticks != 30 {
		t.Errorf("a second at half speed ran %v ticks", ticks)
	}
	w.Press(ebiten.KeyP)
	w.Click("Settings")
	for name, want := range map[string]string{"Volume": "0.75", "Mute": "on", "Reduced motion": "on", "Game speed": "0.5"} {
		if got := w.Find(name).Text; got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	w.Press(ebiten.KeyEscape)
	w.Want("Paused")
}
