package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

// TestEveryScreenFits visits each screen at three sizes. With TUNECADE_SHOTS set it leaves a picture of each.
func TestEveryScreenFits(t *testing.T) {
	windowtest.AtEverySize(t, func(t *testing.T, size string, o windowtest.Options) {
		w := start(t, o)
		tour(w, func(screen, last string) {
			t.Helper()
			w.WantInside(last)
			w.Screenshot(size + "-" + screen)
		})
	})
}

// tour calls look on each screen, with the name of the control that is nearest to falling off it.
func tour(w window, look func(screen, last string)) {
	look("start", "swarm")
	w.Click("Open…")
	look("open", "Cancel")
	w.Click("Cancel")
	w.Click("Rush hour")
	w.ClickAt(w.Find("Overview").At(0.72, 0.5))
	w.ClickAt(w.at(7588, 150))
	w.WantText("x", "7560")
	w.WaitFor("Can be beaten")
	w.tried()
	look("course", "Flyer")
	w.Press(ebiten.KeyF1)
	w.Click("Edit")
	look("tuning", "Select all")
	w.Press(ebiten.KeyEscape)
	w.Press(ebiten.KeyF5)
	look("test-play", "Back to editing")
	w.Press(ebiten.KeyEscape)
	w.Press(ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyN)
	w.Ctrl(ebiten.KeyG)
	w.Press(ebiten.KeyEnter)
	w.WaitFor("Expert bot")
	look("dish", "Zoom in")
	w.Ctrl(ebiten.KeyW)
	w.Click("Don't save")
	w.Click("hard")
	w.Frames(200)
	look("preset", "Forecast")
}

func TestRandomInputCrashesNothing(t *testing.T) {
	for seed, args := range [][]string{{}, {"rush-hour"}, {"face-off"}, {"easy"}} {
		start(t, windowtest.Options{Args: args, Width: 800, Height: 600}).Monkey(uint64(seed), 400)
	}
}
