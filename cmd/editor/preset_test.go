package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
)

func TestAWorstRunCanBeTakenOver(t *testing.T) {
	w := edit(t, "hard")
	w.Until("the forecast", func() bool { return w.Value("forecast runs") > 0 })
	w.Click("Watch the worst novice run")
	w.WaitFor("Take over")
	w.Want("Back to your run")
	w.Screenshot("editor-worst")
	w.Click("Take over")
	w.Frames(75) // to get ready
	w.KeyDown(ebiten.KeyD)
	w.Frames(2)
	w.WantValue("buttons1", float64(components.Sprint))
	w.KeyUp(ebiten.KeyD)
	w.WaitFor("Retry")
	w.Frames(90) // a bot's run would have started again
	w.Screenshot("editor-taken-over")
	w.Click("Back to your run")
	w.WantValue("seed", 1)
}
