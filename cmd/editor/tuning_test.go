package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/tools/windowtest"
)

func TestAnEditGoesToTheLevelOrThePreset(t *testing.T) {
	const (
		top     = "game = \"infinity-run\"\nfinish = 2000\n"
		ground  = "\n[[platform]]\nx = 0\nwidth = 2200\nheight = 140\n"
		gravity = "jump.gravity value"
	)
	path := windowtest.TempFile(t, "moon.toml", top+ground)
	w := edit(t, path)
	w.Enter("par", "5.5")
	w.Screenshot("editor-par")
	w.Press(ebiten.KeyF1)
	w.Click("Edits go to the level")
	w.Enter(gravity, "2400")
	w.Click("Save")
	windowtest.WantFile(t, path, top+"par = 5.5\nformat = 2\n"+ground+"\n[tuning.jump]\ngravity = 2400\n")
	if disk.Exists(w.own("presets", "my-default")) {
		t.Error("the preset was saved too")
	}

	w.Click("Edits go to the preset")
	w.Enter("jump.velocity value", "900")
	w.Move(w.Find("jump.gravity").Centre())
	w.Screenshot("editor-level-values")
	w.Click("The level's values")
	w.Screenshot("editor-level-values-menu")
	w.Click("Leave jump gravity to the preset")
	w.WantText(gravity, "3240")
	w.Ctrl(ebiten.KeyZ)
	w.WantText(gravity, "2400")
	w.WantText("jump.velocity value", "900")
	w.Ctrl(ebiten.KeyZ)
	w.WantText("jump.velocity value", "1080")

	w.Resize(800, 480)
	w.WantInside("The level's values")
	w.Screenshot("editor-level-values-small")
}
