package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

// These two follow docs/editor.md, and with TUNECADE_SHOTS set they take its pictures.

func TestACourseIsBuiltMendedPlayedSavedAndOpenedAgain(t *testing.T) {
	w := start(t, windowtest.Options{})
	w.Frames(600) // for the notices to go
	w.Screenshot("editor-start")
	w.Click("New course")
	w.WaitFor("Can be beaten")
	w.Press(ebiten.KeyMinus)
	w.Press(ebiten.KeyMinus)
	w.Move(w.at(1200, 300))
	w.MouseDown(ebiten.MouseButtonRight)
	w.Move(w.at(400, 300))
	w.MouseUp(ebiten.MouseButtonRight)

	w.Click("Platform")
	w.Drag(w.at(2170, 580), w.at(2800, 580))
	w.WantText("x", "2170", "width", "630", "height", "140")
	w.Press(ebiten.KeyDigit2)
	w.ClickAt(w.at(1260, 530))
	w.WantText("elevation", "140")
	w.Press(ebiten.KeyEscape)
	w.Drag(w.at(1430, 200), w.at(2690, 200)) // the finish
	w.WaitFor("gap of 490 px")
	w.Want("Cannot be beaten", "Cannot be passed")
	w.Click("Problem 1")
	w.WantText("x", "2170")
	w.Screenshot("editor-gap")

	w.Drag(w.at(2170, 650), w.at(1855, 650))
	w.WantText("x", "1855", "width", "945")
	w.WaitFor("Can be beaten")
	w.Ctrl(ebiten.KeyZ)
	w.WaitFor("gap of 490 px")
	w.Ctrl(ebiten.KeyY)
	w.WaitFor("Can be beaten")
	w.WantNo("Cannot be passed")

	origin := w.Value("origin x")
	w.Move(w.at(1450, 400))
	w.Press(ebiten.KeyP)
	if x := w.Value("x1"); x < 1445 || x > 1455 {
		t.Fatalf("play began at x = %v", x)
	}
	for w.Value("x1") < 1640 {
		w.Frames(1)
	}
	w.Hold(30, ebiten.KeySpace)
	w.WaitFor("Won in")
	w.Frames(1)
	w.WantValue("origin x", origin)
	if w.Value("trail") < 100 {
		t.Error("the run left no trail")
	}
	w.ClickAt(w.at(1550, 650))
	w.WaitFor("Can be beaten")
	w.tried()
	w.Frames(600)
	w.Screenshot("editor-mended")

	w.Want("course *")
	w.Ctrl(ebiten.KeyS)
	if l := w.saved("my-course"); len(l.Things) != 4 || l.Finish != 2660 {
		t.Fatalf("saved %+v", l)
	}
	w.Close()
	w.WantExit()

	w = start(t, windowtest.Options{Config: w.Config})
	w.Click("my-course")
	w.WaitFor("Can be beaten")
	w.Press(ebiten.KeyDigit0)
	w.ClickAt(w.at(2000, 650))
	w.WantText("x", "1855", "width", "945")
}

func TestADishIsBuiltMendedPlayedSavedAndOpenedAgain(t *testing.T) {
	w := start(t, windowtest.Options{})
	w.Click("New dish")
	w.Click("Cell")
	w.Drag(w.at(680, 360), w.at(740, 360))
	w.WantText("x", "680", "y", "360", "radius", "60")
	w.Press(ebiten.KeyV)
	w.WaitFor("start is fatal")

	w.Drag(w.at(700, 340), w.at(1020, 200))
	w.WaitFor("Can be beaten")
	w.Ctrl(ebiten.KeyZ)
	w.WaitFor("Cannot be beaten")
	w.Press(ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyZ)
	w.Drag(w.at(1000, 144), w.at(1000-60-16-50, 220))
	w.WantText("x", "1000", "y", "220", "vx", "-50", "vy", "0")
	w.Enter("radius", "4,5")
	w.Enter("radius", "45")
	w.WaitFor("Can be beaten")
	w.WaitFor("Average bot: cleared")

	w.Move(w.at(300, 240))
	w.Press(ebiten.KeyP)
	w.KeyDown(ebiten.KeyRight)
	w.Until("a meal", func() bool { return w.Value("score") > 0 })
	w.KeyUp(ebiten.KeyRight)
	w.Press(ebiten.KeyEscape)

	w.Press(ebiten.KeyEscape) // the selection
	w.Press(ebiten.KeyEscape) // the trail
	w.WantValue("trail", 0)
	w.Click("Level")
	w.Click("Mirror for two players")
	w.WantValue("things", 8)
	w.WaitFor("Has a safe start")
	w.ClickAt(w.at(1000, 220))
	w.Frames(600) // for the notices to go
	w.Screenshot("editor-dish")
	w.Press(ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyS)
	w.Press(ebiten.KeyBackspace)
	w.Type("arena")
	w.Press(ebiten.KeyEnter)
	if l := w.saved("arena"); l.Game != "cellular-duel" || len(l.Things) != 8 {
		t.Fatalf("saved %+v", l)
	}
	w.Kill()

	w = start(t, windowtest.Options{Config: w.Config, Args: []string{"arena"}})
	w.ClickAt(w.at(280, 500))
	w.WantText("radius", "45", "vx", "50")
}
