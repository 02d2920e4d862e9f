package main

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestALevelInAPackKeepsItsValuesAndItsRecord(t *testing.T) {
	const own = shortCourse + "[tuning]\njump.gravity = 2400\npace.minimum = 400\n"
	manifest := windowtest.TempFile(t, "pack.toml", "preset = 'moon.toml'\n[[chapter]]\nlevels = ['first.toml']\n")
	dir := filepath.Dir(manifest)
	windowtest.WriteFile(t, filepath.Join(dir, "moon.toml"), "jump.velocity = 777\njump.gravity = 1000\n")
	windowtest.WriteFile(t, filepath.Join(dir, "first.toml"), own)

	w := startPlay(t, "--level", dir+":first")
	w.Frames(100)
	w.WaitFor("Level complete")
	w.Press(ebiten.KeyF1)
	w.WantText("jump.velocity value", "777")
	w.WantText("jump.gravity value", "2400")
	w.Want("The level sets 2 values")
	w.Move(w.Find("jump.gravity").Centre())
	w.Want("Set by the level, over the preset's 1000")
	w.Screenshot("panel-level-values")
	w.Close()

	windowtest.WriteFile(t, filepath.Join(dir, "renamed.toml"), "name = 'New title'\npar = 2\n"+own)
	windowtest.WriteFile(t, manifest, "preset = 'moon.toml'\n[[chapter]]\nlevels = ['renamed.toml']\n")
	again := startAgain(t, w, "--level", dir+":renamed")
	again.Frames(5)
	again.WantValue("ghost", 1)

	set := startAgain(t, w, "--level", dir+":renamed", "--set", "jump.gravity=1000")
	set.Press(ebiten.KeyF1)
	set.WantText("jump.gravity value", "1000")
	set.WantValue("ghost", 0)
}
