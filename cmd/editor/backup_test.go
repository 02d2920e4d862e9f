package main

import (
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

func TestABackupIsImportedAsAnArgumentAndOverAnOpenDialog(t *testing.T) {
	elsewhere := store.At(t.TempDir())
	backupWith := func(name, text string) string {
		_, err := elsewhere.Keep(store.Presets, name, []byte(text))
		zipped, _ := elsewhere.Backup()
		if err != nil {
			t.Fatal(err)
		}
		return windowtest.TempFile(t, "backup.zip", string(zipped))
	}
	w := windowtest.Start(t, program, windowtest.Options{Args: []string{backupWith("moon", "jump.gravity = 2000\n")}})
	w.Click("Import")
	w.WaitFor("Added 1 preset.")
	w.Click("OK")
	w.Want("moon")
	w.Click("Your files")
	w.Drop(backupWith("mars", "jump.gravity = 2100\n"))
	w.WaitFor("It holds 2 presets.")
	w.Click("Import")
	w.WaitFor("Added 1 preset.")
	w.Click("OK")
	w.WaitFor("Rename preset mars")
	w.Screenshot("editor-own-files")
}
