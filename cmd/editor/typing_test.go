package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestANamedCourseIsMovedSavedAndFoundByItsName(t *testing.T) {
	w := start(t, windowtest.Options{})
	w.Click("New course")
	w.Enter("name", "Two Skies")
	w.Enter("finish", "1300.")
	w.ClickAt(w.at(300, 650))
	w.Ctrl(ebiten.KeyX)
	w.Want("The runner now starts at x = 840")
	w.ClickAt(w.at(80, 300))
	w.Ctrl(ebiten.KeyV)
	w.Ctrl(ebiten.KeyS)
	l := w.saved("two-skies")
	if x := l.Things[l.Start()].X; x != 70 || l.Finish != 1300 {
		t.Errorf("it runs from %v to %v", x, l.Finish)
	}

	w.Kill()
	w = start(t, windowtest.Options{Config: w.Config, Args: []string{"Two Skies"}})
	w.ClickAt(w.at(1000, 650))
	w.Click("Edit")
	w.Screenshot("editor-edit-menu")
	w.Click("Start on this platform")
	w.Ctrl(ebiten.KeyS)
	l = w.saved("two-skies")
	if x := l.Things[l.Start()].X; x != 840 {
		t.Errorf("it starts at %v", x)
	}

	w.Drop(windowtest.TempFile(t, "notes.toml.txt", course))
	w.WantValue("things", 1)
}

func TestTabGoesThroughTheInspector(t *testing.T) {
	w := edit(t, windowtest.TempFile(t, "notes.toml", course))
	w.ClickAt(w.at(300, 650))
	w.Click("width")
	w.Type("1500")
	w.Press(ebiten.KeyTab)
	w.WantTyping("height", "140", "140")
	w.Screenshot("editor-typing")
	w.Press(ebiten.KeyDelete) // neither these keys nor the undo reach the level
	w.Ctrl(ebiten.KeyZ)
	w.Press(ebiten.KeyShiftLeft, ebiten.KeyTab)
	w.WantTyping("width", "1500", "1500")
	w.WantText("height", "140")
	w.WantValue("things", 1)
}
