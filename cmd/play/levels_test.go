package main

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/tools/windowtest"
)

func TestTheUsersOwnFilesAreInTheMenuAndTheGameGoesOnAfterThem(t *testing.T) {
	config := t.TempDir()
	for path, text := range map[string]string{
		"levels/mine.toml":    "name = \"Short walk\"\n" + shortCourse,
		"levels/typo.toml":    shortCourse + "wobble = 3\n",
		"presets/broken.toml": "[jump]\nvelocity = nan\n",
		"presets/brisk.toml":  "description = \"Twice the pace\"\n[pace]\nminimum = 720\n",
	} {
		if err := disk.WriteFile(filepath.Join(config, "tunecade", path), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	w := windowtest.Start(t, program, windowtest.Options{Config: config})
	w.Touch(w.Find("Infinity Run").Centre())
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyLeft)
	w.Want("broken.toml:2", "Default")
	w.Press(ebiten.KeyLeft)
	w.Want("Twice the pace")
	w.Click("Levels")
	w.Want("typo.toml:7")
	click(w, "Pack Your levels", "Short walk")
	if speed := w.Change("x1", func() { w.Frames(10) }) * 6; speed < 719 || speed > 721 {
		t.Errorf("the runner goes at %v px/s", speed)
	}
	w.WaitFor("Level complete")
	w.Press(ebiten.KeyEnter)
	w.Until("generated terrain", func() bool { return w.Value("x1") > 700 })
}

func TestARestartReadsTheLevelAgain(t *testing.T) {
	path := windowtest.TempFile(t, "mine.toml", flatCourse)
	w := startPlay(t, "--level", path)
	windowtest.WriteFile(t, path, flatCourse+"widht = 1\n")
	w.Press(ebiten.KeyR)
	w.Want("mine.toml:7: ")
	windowtest.WriteFile(t, path, shortCourse)
	w.Press(ebiten.KeyR)
	w.Frames(180)
	w.Want("Level complete")
}

func TestALateStartGivesWayWhenTheLevelGetsTooShortForIt(t *testing.T) {
	path := windowtest.TempFile(t, "mine.toml", flatCourse)
	w := startPlay(t, "--level", path, "--start", "5")
	windowtest.WriteFile(t, path, shortCourse)
	w.Press(ebiten.KeyR)
	w.Want("starting from the beginning")
	if x := w.Value("x1"); x > 200 {
		t.Errorf("the runner starts at x = %v", x)
	}
}
