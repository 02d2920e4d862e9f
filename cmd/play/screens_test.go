package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

// TestEveryScreenFits visits each screen at three sizes. With TUNECADE_SHOTS set it leaves a picture of each.
func TestEveryScreenFits(t *testing.T) {
	windowtest.AtEverySize(t, func(t *testing.T, size string, o windowtest.Options) {
		o.Args = []string{"--seed", "7", "--mute"}
		w := windowtest.Start(t, program, o)
		tour(w, func(screen, last string) {
			t.Helper()
			w.WantInside(last)
			w.Screenshot(size + "-" + screen)
		})
	})
}

// tour calls look on each screen, with the name of the control that is nearest to falling off it.
func tour(w *windowtest.Window, look func(screen, last string)) {
	w.Frames(400)
	look("menu", "Quit")
	w.Press(ebiten.KeyEnter)
	look("setup", "Back")
	w.Press(ebiten.KeyEnter)
	w.Frames(60)
	w.Hold(12, ebiten.KeySpace)
	look("run", "Space")
	w.Press(ebiten.KeyEscape)
	look("pause", "Menu")
	w.Click("Settings")
	look("settings", "Back")
	w.Click("Change keys")
	w.Click("Flip, key 2")
	look("rebind", "Cancel")
	w.Press(ebiten.KeyD)
	look("keys", "Player 2 right, key 2")
	for range 3 {
		w.Press(ebiten.KeyEscape)
	}
	w.WaitFor("Retry")
	w.Frames(20)
	look("over", "Menu")
	w.Click("Watch")
	w.Frames(62)
	look("viewer", "Take over")
	w.Click("Menu")
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyEnter)
	w.Press(ebiten.KeyEnter)
	w.Frames(40)
	look("dish", "Level 1")
	w.Frames(60)
	w.Press(ebiten.KeyEscape)
	w.Click("Menu")
	w.Click("Replays")
	look("replays", "Back")
	w.Click("Back")
	w.Click("Cellular: Duel")
	w.Frames(100)
	look("duel-setup", "Back")
	w.Press(ebiten.KeyEnter)
	w.Frames(30)
	look("duel", "Player 2")
	w.KeyDown(ebiten.KeyW)
	w.Until("a round to end", func() bool { return w.Sees("takes the round") || w.Sees("A draw") })
	look("round", "ROUND")
	w.WaitFor("Retry")
	w.Frames(20)
	look("duel-over", "Menu")
}
