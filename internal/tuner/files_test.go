package tuner_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func moonWith(from, to string) string { return strings.Replace(moon, from, to, 1) }

func again(t *testing.T, earlier *windowtest.Window, args ...string) *windowtest.Window {
	t.Helper()
	return start(t, windowtest.Options{Config: earlier.Config}, args...)
}

func drafts(w *windowtest.Window) int {
	found, _ := filepath.Glob(filepath.Join(w.Config, "tunecade", "drafts", "*.json")) // the pattern is sound
	return len(found)
}

func TestASaveChangesOneValueInPlace(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := tuneOnTheFlat(t, "--preset", path)
	w.ClickAt(w.Find("jump.velocity").At(0.5, 0.5))
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, path, moonWith("900", shown(w, "jump.velocity")))
	w.WantNo("changed")
	w.Ctrl(ebiten.KeyZ)
	w.Click("Save")
	windowtest.WantFile(t, path, moon)
}

func TestWhatIsBeingTypedIsSavedOrAskedAbout(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := tuneOnTheFlat(t, "--preset", path)
	w.Click("jump.velocity value")
	w.Type("950")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, path, moonWith("900", "950"))
	w.Click("jump.velocity value")
	w.Type("960")
	w.Close()
	w.Want("Save your changes")
}

func TestABuiltInIsSavedAsACopy(t *testing.T) {
	w := tuneOnTheFlat(t)
	w.Enter("jump.velocity value", "950")
	w.Click("Save")
	folder := filepath.Join(w.Config, "tunecade", "presets")
	w.Want("Saved " + filepath.Join(folder, "my-default.toml"))
	if text, err := os.ReadFile(filepath.Join(folder, "my-default.toml")); !strings.Contains(string(text), `name = "my-default"`) {
		t.Errorf("the copy begins %.80q (%v)", text, err)
	}

	w.Enter("jump.velocity value", "960")
	taken := filepath.Join(folder, "taken.toml")
	windowtest.WriteFile(t, taken, moon)
	saveAs := func(name string) {
		w.Press(ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyS)
		w.Type(name)
		w.Press(ebiten.KeyEnter)
	}
	saveAs("taken")
	w.Click("Cancel")
	windowtest.WantFile(t, taken, moon)
	saveAs("taken")
	w.Click("Replace")

	for name, velocity := range map[string]string{"default": "1080", "my-default": "950", "taken": "960"} {
		w.Click("Choose a preset")
		w.Click(name)
		w.WantText("jump.velocity value", velocity)
	}
}

func TestAFailedSaveKeepsTheEditsAndSaysWhy(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := tuneOnTheFlat(t, "--preset", path)
	w.Enter("jump.velocity value", "950")
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	w.Close()
	w.Click("Save")
	w.Want("read-only", "1 changed")
	windowtest.WantFile(t, path, moon)
}

func TestOutsideEditsReachTheGameWithThePanelClosed(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := start(t, windowtest.Options{}, "--preset", path, "--level", windowtest.TempFile(t, "flat.toml", flatCourse))
	if err := os.Rename(windowtest.TempFile(t, "new.toml", moonWith("900", "1100")), path); err != nil {
		t.Fatal(err)
	}
	w.WaitFor("Reloaded moon")
	jumpsAsHighAs(t, w, 1100, 2000)

	broken := moonWith("gravity", "gravty")
	windowtest.WriteFile(t, path, broken)
	w.WaitFor("moon.toml:4: ")
	w.Screenshot("panel-problem-closed")
	jumpsAsHighAs(t, w, 1100, 2000)
	w.Press(ebiten.KeyF1)
	w.Enter("jump.cut value", "0.2")
	w.Ctrl(ebiten.KeyS)
	w.Want("not saved", "The last good version stays")
	windowtest.WantFile(t, path, broken)

	windowtest.WriteFile(t, path, moon)
	w.Until("the problem to clear", func() bool { return !w.Sees("The last good version") })
	w.WantNo("not saved")
	w.WantText("jump.velocity value", "900")
	w.WantText("jump.cut value", "0.2")
	w.Ctrl(ebiten.KeyZ) // the reload
	w.WantText("jump.velocity value", "1100")
}

func TestTheUserSettlesEachClash(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := tuneOnTheFlat(t, "--preset", path)
	w.Enter("jump.velocity value", "950")
	w.Enter("jump.gravity value", "2100")
	theirs := strings.NewReplacer("900", "800", "2000", "1900").Replace(moon)
	windowtest.WriteFile(t, path, theirs)
	w.WaitFor("1 of 2: jump.velocity was changed both here and in the file")
	w.WantNo("Reloaded")
	w.Screenshot("panel-clash")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, path, theirs)
	w.Click("Keep mine")
	w.Click("Take the file's")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, path, strings.Replace(theirs, "800", "950", 1))
}

func TestEditsOutliveAKill(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := tuneOnTheFlat(t, "--preset", path)
	w.Enter("jump.velocity value", "950")
	w.Until("a draft", func() bool { return drafts(w) == 1 })
	w.Kill()

	w = again(t, w)
	w.Screenshot("panel-draft")
	w.Click("Restore")
	w.Want("Unsaved edits to moon are in force")
	w.Kill()
	w = again(t, w)
	w.Click("Not now")
	w.Close()
	w.WantExit()
	w = again(t, w, "--level", windowtest.TempFile(t, "flat.toml", flatCourse))
	w.Click("Restore")
	jumpsAsHighAs(t, w, 950, 2000)
	windowtest.WantFile(t, path, moon)
	w.Click("Save")
	windowtest.WantFile(t, path, moonWith("900", "950"))
	if drafts(w) != 0 {
		t.Error("the draft outlived the save")
	}
}

func TestUnsavedEditsAreAskedAbout(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", moon)
	w := tuneOnTheFlat(t, "--preset", path)
	w.Enter("jump.velocity value", "950")
	w.Click("Choose a preset")
	w.Click("hard")
	w.Click("Cancel")
	w.Close()
	w.Close()
	w.Screenshot("panel-quit")
	w.Press(ebiten.KeyEscape)
	w.WantNo("Save your changes")
	w.WantText("jump.velocity value", "950")
	w.Close()
	w.Click("Don't save")
	w.WantExit()
	windowtest.WantFile(t, path, moon)
	if drafts(w) != 0 {
		t.Error("edits that were given up are kept as a draft")
	}

	w = tuneOnTheFlat(t, "--preset", path)
	w.Enter("jump.velocity value", "950")
	w.Close()
	w.Click("Save")
	w.WantExit()
	windowtest.WantFile(t, path, moonWith("900", "950"))
}

func TestValuesFromTheCommandLineAreNoWorkToLose(t *testing.T) {
	w := tuneOnTheFlat(t, "--set", "jump.velocity=950")
	w.Want("1 changed")
	w.Enter("jump.cut value", "0.2")
	w.Until("a draft", func() bool { return drafts(w) == 1 })
	w.Ctrl(ebiten.KeyZ)
	w.Close()
	w.WantExit()
	if drafts(w) != 0 {
		t.Error("--set left a draft")
	}
}
