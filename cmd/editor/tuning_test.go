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

func TestATestPlayHasTheLab(t *testing.T) {
	const course = "game = \"infinity-run\"\nfinish = 1500\n[tuning]\npace.minimum = 300\n" +
		"[[platform]]\nx = 0\nwidth = 700\nheight = 140\n[[platform]]\nx = 990\nwidth = 900\nheight = 140\n"
	w := edit(t, windowtest.TempFile(t, "gap.toml", course))
	w.Click("Play")
	w.Press(ebiten.KeyF1)
	w.Until("the forecast", func() bool { return w.Value("forecast runs") == 200 })
	w.WaitFor("Retry") // the run stays, to be rewound
	knob := w.Find("Drag the novice finish rate")
	w.Drag(knob.Centre(), knob.At(0.5, -1))
	w.Want("Dismiss")
	w.Screenshot("editor-lab")

	w.Resize(800, 450)
	w.Want("Seed")
	if seed, tab := w.Find("Seed").Centre(), w.Find("Systems").Centre(); seed.Y != tab.Y {
		t.Errorf("the seed, at %v, takes a row from the pages", seed)
	}
	if retry, card := w.Find("Retry").At(1, 0), w.Find("Add a value").At(0, 0); retry.X > card.X {
		t.Errorf("the proposal, at %v, covers Retry, at %v", card, retry)
	}
	w.Screenshot("editor-lab-small")
	w.Click("Dismiss")
	w.Click("Ranking")
	w.WantInside("Sort the sliders")
	w.Screenshot("editor-lab-ranking")
	w.Click("Back to editing")
	w.WantNo("Ranking")
}
