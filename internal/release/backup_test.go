package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

const countAsks = `window.asks = 0; navigator.storage.persist = async () => ++window.asks < 0`

func TestABackupGoesFromTheDesktopThroughABrowserAndBack(t *testing.T) {
	t.Parallel()
	desktop := store.At(t.TempDir())
	if err := os.CopyFS(desktop.Dir(), os.DirFS("../files/store/testdata/0.1.1")); err != nil {
		t.Fatal(err)
	}
	b := open(t, laptop, "", countAsks)
	b.click("Settings", "Reduced motion", "Back", "Infinity Run", "Your files")
	if asks := eval[float64](b, "asks"); asks != 0 || b.stored("settings.toml") == "" {
		t.Errorf("lasting storage was asked for %v times, with only a setting to keep", asks)
	}
	b.drop(windowtest.TempFile(t, "backup.zip", string(must(desktop.Backup())(t))))
	b.WaitFor("Import this backup?")
	b.click("Import")
	b.WaitFor("Added 1 preset, 2 levels, 9 records, 24 replays, 1 draft and the settings")
	b.click("OK")
	b.WaitFor("Rename level snack")
	b.screenshot("backup")
	b.click("Done")
	b.drop(windowtest.TempFile(t, "moon.toml", "[jump]\ngravity = 2000\n"))
	b.WaitFor("The preset is now moon")
	if asks := eval[float64](b, "asks"); asks != 1 {
		t.Errorf("lasting storage was asked for %v times", asks)
	}

	b.click("Infinity Run")
	name := "tunecade-backup-" + time.Now().Format(time.DateOnly) + ".zip"
	back := must(store.OpenBackup(b.download("Your files", "Export all", name)))(t)
	if got := desktop.Import(back); got.Added.String() != "1 preset and the settings" || got.Why != nil {
		t.Errorf("the desktop gained %+v", got)
	}
	if chosen := must(desktop.ChosenPreset())(t); chosen != filepath.Join(desktop.Dir(), "presets", "moon.toml") {
		t.Errorf("its preset is %q", chosen)
	}
}
