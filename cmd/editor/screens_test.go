package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/windowtest"
)

// TestEveryScreenFits visits each screen at three sizes. With TUNECADE_SHOTS set it leaves a picture of each.
func TestEveryScreenFits(t *testing.T) {
	for size, o := range map[string]windowtest.Options{
		"1280": {Width: 1280, Height: 720}, "800": {Width: 800, Height: 600}, "2x": {Width: 1280, Height: 720, Scale: 2},
	} {
		t.Run(size, func(t *testing.T) {
			w, scale := start(t, o), max(1, o.Scale)
			tour(w, func(screen, last string) {
				t.Helper()
				if item := w.Find(last); item.X+item.W > float64(o.Width)*scale || item.Y+item.H > float64(o.Height)*scale {
					t.Errorf("on the %s screen %q runs off the window", screen, last)
				}
				w.shot(size + "-" + screen)
			})
		})
	}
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
	w.wantFields("x", "7560")
	w.WaitFor("Can be beaten")
	look("course", "Flyer")
	w.Press(ebiten.KeyF1)
	w.Click("Edit")
	look("tuning", "Select all")
	w.Press(ebiten.KeyEscape)
	w.Press(ebiten.KeyF5)
	look("trial", "Back to editing")
	w.Press(ebiten.KeyEscape)
	w.Press(ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyN)
	w.ctrl(ebiten.KeyG)
	w.Press(ebiten.KeyEnter)
	w.WaitFor("Expert bot")
	look("dish", "Zoom in")
	w.ctrl(ebiten.KeyW)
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
