package main

import (
	"strings"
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
	w.Want("In Infinity Run, Esc pauses, F2 restarts", "In the cell games, Esc pauses, R restarts")
	w.Screenshot("keys")
	w.Click("Jump, key 2")
	w.Click("Clear")
	w.Click("Slide, key 1")
	w.Click("Cancel")
	w.Press(ebiten.KeyDelete)
	w.Press(ebiten.KeyBackspace)
	w.Want("“Slide” has no key")
	w.Kill()

	w = startAgain(t, w, "--level", windowtest.TempFile(t, "flat.toml", flatCourse))
	if jumps(w, ebiten.KeySpace) || jumps(w, ebiten.KeyW) || !jumps(w, ebiten.KeyR) {
		t.Error("jump has not moved from Space and W to R")
	}
	if w.Value("tick") < 140 {
		t.Error("R also restarted the game")
	}
	w.Press(ebiten.KeyF2)
	w.Want("Not set")
	if w.Value("tick") > 5 {
		t.Error("F2 did not restart in its place")
	}
	w.Press(ebiten.KeyEscape)
	w.Click("Menu")
	w.Click("Cellular")
	w.Click("Play")
	w.Frames(20)
	if w.Change("tick", func() { w.Press(ebiten.KeyR) }) >= 0 {
		t.Error("R did not restart a game that has no jump")
	}
}

func TestAPadAloneRebindsItsButtons(t *testing.T) {
	const (
		a, b, x     = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonRightLeft
		down, start = ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonCenterRight
	)
	w := startPlay(t, "--level", windowtest.TempFile(t, "flat.toml", flatCourse))
	press := func(buttons ...ebiten.StandardGamepadButton) {
		for _, button := range buttons {
			w.PressPad(button)
		}
	}
	goDownTo := func(name string) {
		t.Helper()
		for steps := 0; w.Focused() != name; steps++ {
			if steps > 12 {
				t.Fatalf("the pad stopped at %q, short of %q", w.Focused(), name)
			}
			press(down)
		}
	}
	press(start)
	goDownTo("Settings")
	press(a)
	goDownTo("Back")
	press(ebiten.StandardGamepadButtonLeftLeft)
	press(a)
	goDownTo("Jump, button 1")
	press(a)
	w.Want("Start leaves it as it is")
	press(start, a, b)
	w.Want("B is the button for both “Jump” and “Slide”", "X clears")
	w.Screenshot("keys-pad")
	goDownTo("Slide, button 1")
	press(x)
	w.WantNo("for both")
	press(b, b, start)
	w.WantNo("Paused")
	w.Want("Stick")
	if w.Change("y1", func() { press(a) }) != 0 || w.Change("y1", func() { press(b) }) >= 0 {
		t.Error("jump has not moved from A to B")
	}
}

func TestTheKeysFitAPhone(t *testing.T) {
	w := startPlay(t, "--mute")
	w.Click("Settings")
	w.Click("Change keys")
	wantFitForAPhone(t, w, "keys", "Keyboard", "Gamepad", "Jump, key 1", "Flip, key 2", "Reset keys", "Back")
	w.Click("Jump, key 1")
	wantFitForAPhone(t, w, "rebind", "Cancel", "Clear")
	w.Click("Clear")
	w.WantText("Jump, key 1", "W")
	w.Click("Reset keys")
	w.WantText("Jump, key 1", "Space")
	w.Resize(390, 500)
	w.Frames(3)
	w.Click("Gamepad")
	for range 6 {
		w.Press(ebiten.KeyDown)
	}
	if got := w.Focused(); !strings.HasPrefix(got, "Player 2 dash") {
		t.Errorf("six steps down the list end at %q", got)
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
