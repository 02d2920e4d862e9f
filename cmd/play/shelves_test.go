package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

// withOwnFiles starts in a small window, with the preset moon and the level dash.
func withOwnFiles(t *testing.T, args ...string) *windowtest.Window {
	t.Helper()
	config := t.TempDir()
	for path, text := range map[string]string{"levels/dash.toml": "name = 'Short walk'\n" + shortCourse, "presets/moon.toml": "jump.gravity = 2000\n"} {
		if err := disk.WriteFile(filepath.Join(config, "tunecade", path), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return windowtest.Start(t, program, windowtest.Options{Config: config, Args: append(args, "--mute"), Width: 800, Height: 540})
}

func rename(w *windowtest.Window, file, to string) {
	w.Click("Rename " + file)
	w.Type(to)
	w.Press(ebiten.KeyEnter)
}

func TestRenamedAndRestoredFilesKeepTheirRecordsAndGhosts(t *testing.T) {
	w := withOwnFiles(t, "--preset", "moon", "--level", "dash")
	w.WaitFor("Next level")
	w.Want("at full speed with Moon")
	other := startAgain(t, w, "--preset", "moon", "--level", "dash")
	click(w, "Menu", "Infinity Run", "Your files")
	w.WantNo("Rename preset default")
	rename(w, "preset moon", "hard")
	w.Want(`already a preset called "hard"`)
	w.Screenshot("play-rename")
	w.Click("Cancel")
	rename(w, "preset moon", "luna")
	rename(w, "level dash", "sprint")
	w.Click("Done")
	w.WantText("Preset", "Luna")
	click(w, "Levels", "Pack", "Your levels")
	w.Want("sprint (Short walk)", "1 of 1 finished", "Best time", "at full speed with Luna")
	w.Screenshot("play-renamed")

	other.Until("the new name", func() bool {
		other.Press(ebiten.KeyR)
		other.Press(ebiten.KeyF1)
		return other.Sees("luna")
	})
	other.WantValue("ghost", 1)
	other.WantNo("dash.toml")
	other.Kill()

	click(w, "More", "Your files", "Delete level sprint", "Delete preset luna")
	w.Screenshot("play-deleted")
	w.Click("Done")
	w.Want("medals  ·  Default")
	w.WantNo("Short walk")
	w.Kill()

	w = startAgain(t, w)
	click(w, "Infinity Run", "Your files", "Restore level sprint", "Restore preset luna", "Done", "Preset", "Luna")
	click(w, "Levels", "Pack Your levels", "1. sprint (Short walk)")
	w.WantValue("ghost", 1)
}

func TestDeletingTheChosenPresetAsksAboutItsEdits(t *testing.T) {
	w := withOwnFiles(t, "--preset", "moon", "--game", "infinity-run")
	w.Press(ebiten.KeyEscape)
	w.Click("Tune")
	w.Enter("jump.velocity value", "950")
	w.Press(ebiten.KeyF1)
	click(w, "Menu", "Infinity Run", "Your files", "Delete preset moon", "Cancel")
	w.Want("Unsaved edits to moon")
	click(w, "Delete preset moon", "Save")
	w.WantNo("Unsaved edits")
	w.Click("Restore preset moon")
	if moon, err := storeOf(w).Preset("moon"); err != nil || moon.Tuning.Jump.Velocity != 950 {
		t.Errorf("the edit is lost: %v", err)
	}
	click(w, "Delete level dash", "Erase level dash", "Erase for good")
	w.WantNo("Restore level dash")
}

func TestTheChosenPresetIsRemembered(t *testing.T) {
	w := withOwnFiles(t)
	click(w, "Infinity Run", "Preset", "Moon")
	w.Kill()
	once := startAgain(t, w, "--preset", "hard")
	once.Want("Preset: Hard")
	once.Close()
	once.WantExit()
	startAgain(t, w).Want("Preset: Moon")

	windowtest.WriteFile(t, filepath.Join(storeOf(w).Dir(), "presets", "moon.toml"), "wobble = 1\n")
	w = startAgain(t, w)
	w.Want("the default preset is in use, since moon cannot be opened")
	w.WantNo("Preset: ")
	startAgain(t, w).WantNo("moon")
}

func TestABestSaysWhatItBelongsTo(t *testing.T) {
	w := withOwnFiles(t, "--seed", "1")
	if err := storeOf(w).Submit(store.Score{Category: store.Category{Game: "cellular", Preset: "hard"}, Value: 1500}); err != nil {
		t.Fatal(err)
	}
	click(w, "Infinity Run", "Play")
	w.WaitFor("New best!")
	w.Want("at full speed with Default")
	click(w, "Menu")
	w.Want(" m at full speed with Default", "No best here yet", "at full speed with Hard")
	w.Screenshot("play-bests")
	click(w, "Infinity Run", "Preset", "Moon")
	w.Want("No best yet with this preset and speed", " m at full speed with Default")
	w.Screenshot("play-best-elsewhere")
	click(w, "Preset", "Default", "Back", "Settings")
	w.ClickAt(w.Find("Game speed").At(0.01, 0.5))
	click(w, "Back", "Infinity Run")
	w.Want("No best yet with this preset and speed", " m at full speed with Default")
	w.Click("Play")
	w.WaitFor("New best!")
	w.Want("at 50% speed with Default", " m at full speed with Default")
	w.Frames(30)
	w.Screenshot("play-best-slow")
	w.Kill()
	startAgain(t, w).Want(" m at 50% speed with Default")
}

func TestAFileDroppedTwiceIsNotCopied(t *testing.T) {
	w := startPlay(t)
	path := windowtest.TempFile(t, "moon.toml", "")
	for _, lineEnd := range []string{"\n", "\r\n"} {
		windowtest.WriteFile(t, path, strings.Repeat("# Moon"+lineEnd, 2)+"jump.gravity = 600")
		w.Drop(path)
		w.WaitFor("The preset is now moon")
	}
	click(w, "Infinity Run", "Your files")
	w.Want("that you save will be here")
	startAgain(t, w).Want("Preset: Moon")
}
