package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

func TestABackupMovesEverythingAndAFileOpensAsAnArgument(t *testing.T) {
	first := withOwnFiles(t, "--preset", "moon", "--level", "dash")
	first.WaitFor("Next level")
	click(first, "Menu", "Infinity Run", "Your files")
	first.Screenshot("play-own-files")
	wantFitForAPhone(t, first, "own-files", "Export all", "Import…", "Done", "Rename preset moon", "Delete level dash")
	first.Resize(800, 540)
	first.Frames(2)
	backup := filepath.Join(t.TempDir(), "all.zip")
	first.Click("Export all")
	first.Type(backup)
	first.Press(ebiten.KeyEnter)
	first.Want("Saved " + backup)
	first.Click("Import…")
	first.Type(`"` + backup + `"`)
	first.Press(ebiten.KeyEnter)
	first.Click("Import")
	first.WaitFor("Nothing new")
	first.Kill()

	config := t.TempDir()
	files := store.At(filepath.Join(config, "tunecade"))
	if _, err := files.Keep(store.Presets, "moon", []byte("jump.gravity = 2100\n")); err != nil {
		t.Fatal(err)
	}
	w := windowtest.Start(t, program, windowtest.Options{Config: config, Args: []string{"--mute", backup}})
	w.WaitFor("It holds 1 preset, 1 level, 1 record")
	wantFitForAPhone(t, w, "import", "Import", "Cancel")
	w.Click("Import")
	w.WaitFor("moon is now moon-2")
	wantFitForAPhone(t, w, "imported", "OK")
	w.Resize(1280, 720)
	w.Frames(2)
	click(w, "OK", "Infinity Run", "Preset", "Moon-2", "Levels", "Pack Your levels")
	w.Want("Best time", "at full speed with Moon-2")

	zipped, err := os.ReadFile(backup)
	if err != nil {
		t.Fatal(err)
	}
	w.Drop(windowtest.TempFile(t, "cut.zip", string(zipped[:len(zipped)/2])))
	w.WaitFor("cut short")
	w.Want("Nothing has been changed")
	w.Kill()

	startPlay(t, "--mute", files.Replays()[0].Path).WaitFor("Timeline")
}
