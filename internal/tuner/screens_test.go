package tuner_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

// TestTheGameIsWhollyBesideThePanel goes through the panel at three sizes. With TUNECADE_SHOTS set it leaves pictures.
func TestTheGameIsWhollyBesideThePanel(t *testing.T) {
	windowtest.AtEverySize(t, func(t *testing.T, size string, o windowtest.Options) {
		w := start(t, o, "--game", "infinity-run")
		look := func(name string) {
			game, values, timeline := w.Find("Game"), w.Find("Values"), w.Find("Timeline")
			if game.X+game.W > values.X || game.Y+game.H > timeline.Y || game.W < 0.55*(values.X+values.W) {
				t.Errorf("%s: the game is at %+v, the values at %+v and the timeline at %+v", name, game, values, timeline)
			}
			w.Screenshot("panel-" + size + "-" + name)
		}
		w.Press(ebiten.KeyF1)
		w.Frames(20)
		look("open")
		w.Click("Systems")
		w.Frames(40)
		w.Click("pace.minimum")
		w.ClickAt(w.Find("pace.minimum curve").At(0.4, 0.3))
		look("curve")
		w.Click("Inspect")
		w.Click("Hitboxes")
		w.Enter("Search", "size")
		selectThePlayer(w)
		look("inspect")
	})
}

// selectThePlayer clicks down the column of the picture in which the runner stays, until it is hit.
func selectThePlayer(w *windowtest.Window) {
	w.Click("Restart")
	w.Click("Pause")
	for down := 0.5; down < 1 && !w.Sees("Player #"); down += 0.04 {
		w.ClickAt(w.Find("Game").At(0.21, down))
	}
	w.Want("Player #")
}
