package main

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

func TestOwnFilesAreRenamedAndDeletedFromTheStartScreen(t *testing.T) {
	w := start(t, windowtest.Options{Args: []string{"hard"}, Width: 800, Height: 540})
	w.Ctrl(ebiten.KeyS)
	w.Ctrl(ebiten.KeyW)
	w.Click("First steps")
	w.Ctrl(ebiten.KeyS)
	w.Ctrl(ebiten.KeyW)
	w.Screenshot("editor-start-own")
	other := start(t, windowtest.Options{Args: []string{"my-first-steps"}, Config: w.Config})
	other.Enter("name", "Baby steps")

	w.Click("Your files")
	for _, names := range [][2]string{{"level my-first-steps", "stroll"}, {"preset my-hard", "tough"}} {
		w.Click("Rename " + names[0])
		w.Type(names[1])
		w.Press(ebiten.KeyEnter)
	}
	other.WaitFor("stroll *")
	other.Ctrl(ebiten.KeyS)
	if w.saved("stroll").Name != "Baby steps" || disk.Exists(w.own("levels", "my-first-steps")) {
		t.Error("the other window's edit did not go to the new name")
	}
	settings, err := store.At(filepath.Join(w.Config, "tunecade")).Settings()
	if want := []string{w.own("levels", "stroll"), w.own("presets", "tough")}; err != nil || !slices.Equal(settings.Recent, want) {
		t.Errorf("the recent files are %v, %v", settings.Recent, err)
	}

	other.Enter("name", "Big steps")
	w.Click("Delete level stroll")
	other.WaitFor("saving will write it again")
	other.WantText("name", "Big steps")
	w.Click("Delete preset tough")
	w.Screenshot("editor-own-files")
	w.Click("Done")
	w.Want("Files that you open or save will be listed here.")
	w.Close()
	w.WantExit()

	w = start(t, windowtest.Options{Config: w.Config})
	for _, name := range []string{"Your files", "Restore level stroll", "Done", "stroll"} {
		w.Click(name)
	}
	w.WantText("name", "Baby steps")
}
