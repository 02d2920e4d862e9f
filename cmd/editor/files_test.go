package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/assets"
	"tunecade/internal/disk"
	"tunecade/internal/tools/windowtest"
)

const course = `# My notes
game = "infinity-run"
finish = 1300

[[platform]] # the run-up
x = 0
width = 1400 # px
height = 140
`

// editWidth opens a course and types its platform a new width.
func editWidth(t *testing.T) (w window, path string) {
	t.Helper()
	path = windowtest.TempFile(t, "notes.toml", course)
	w = edit(t, path)
	w.ClickAt(w.at(300, 650))
	w.Enter("width", "1500")
	return w, path
}

func TestLeavingAsksAndASaveChangesOneValue(t *testing.T) {
	w, path := editWidth(t)
	for _, leave := range []func(){w.Close, func() { w.Ctrl(ebiten.KeyN) }, func() { w.Ctrl(ebiten.KeyW) }, func() { w.Drop(path) }} {
		leave()
		w.Want("Save your changes to notes?")
		w.Click("Cancel")
	}
	w.Drop(path)
	w.Click("Save")
	w.ClickAt(w.at(300, 650))
	w.WantText("width", "1500")
	windowtest.WantFile(t, path, strings.Replace(course, "1400", "1500", 1))
}

func TestOutsideChangesReloadClashOrShowTheirLine(t *testing.T) {
	w, path := editWidth(t)
	windowtest.WriteFile(t, path, strings.Replace(course, "1400", "1600", 1))
	w.WaitFor("changed both here and in the file")
	w.WantText("width", "1500")
	w.Click("Take the file's")
	w.WantText("width", "1600")

	windowtest.WriteFile(t, path, strings.Replace(course, "width", "widht", 1))
	w.WaitFor("notes.toml:")
	w.WantText("width", "1600")
	windowtest.WriteFile(t, path, "game = \"cellular\"\n")
	w.WaitFor("needs 1 [[player]]")
	w.Want("Cell")
	w.Press(ebiten.KeyP)
	w.WantNo("Back to editing")
}

func TestWorkIsOfferedAfterACrash(t *testing.T) {
	w, path := editWidth(t)
	w.Until("a draft of the edit", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(w.Config, "tunecade", "drafts", "*.json"))
		return len(drafts) > 0
	})
	w.Kill()
	w = start(t, windowtest.Options{Config: w.Config})
	w.Click("Restore")
	w.ClickAt(w.at(300, 650))
	w.WantText("width", "1500")

	w.Close()
	w.Click("Don't save")
	w.WantExit()
	start(t, windowtest.Options{Config: w.Config}).WantNo("Restore")
	windowtest.WantFile(t, path, course)
}

func TestOpenBrowsesAndRefusesABrokenFile(t *testing.T) {
	dir := t.TempDir()
	windowtest.WriteFile(t, filepath.Join(dir, "good.toml"), course)
	windowtest.WriteFile(t, filepath.Join(dir, "bad.toml"), course+"colour = 1\n")
	w := start(t, windowtest.Options{})
	w.Click("Open…")
	w.Enter("Path", dir)
	w.Click("bad.toml")
	w.Want("bad.toml:9: ", "Open a level")
	w.Click("good.toml")
	w.WantValue("things", 1)

	out, err := exec.Command(windowtest.Build(t, program), filepath.Join(dir, "bad.toml")).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "bad.toml:9: ") {
		t.Errorf("got %v: %s", err, out)
	}
}

func TestTuningAndLevelEditsShareOneHistoryAndOneVerdict(t *testing.T) {
	w := edit(t, "first-steps")
	w.ClickAt(w.at(300, 650))
	w.Enter("width", "1000")
	w.WaitFor("Cannot be beaten")
	w.Press(ebiten.KeyF1)
	w.Want("B flips between")
	w.WantNo("Rewind")
	w.Enter("jump.gravity value", "1700")
	w.WaitFor("Can be beaten")
	w.Ctrl(ebiten.KeyZ)
	w.WaitFor("Cannot be beaten")
	w.Ctrl(ebiten.KeyZ)
	w.WaitFor("Can be beaten")
	w.WantNo(" *")
}

func TestAPresetIsTunedBesideAnyGame(t *testing.T) {
	path := windowtest.TempFile(t, "moon.toml", "[cell]\nthrust = 900 # gentle\n")
	w := edit(t, path)
	w.Frames(30)
	if w.Value("x1") < 100 {
		t.Error("the runner is not running")
	}
	w.Click("Preview")
	w.Click("Cellular")
	w.Click("Player")
	w.Click("You play")
	w.Enter("cell.thrust value", "0")
	w.Hold(20, ebiten.KeyRight)
	w.WantValue("x1", 640)
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, path, "[cell]\nthrust = 0 # gentle\n")
	w.Ctrl(ebiten.KeyZ)
	w.Click("File")
	w.Click("Save")
	windowtest.WantFile(t, path, "[cell]\nthrust = 900 # gentle\n")
}

func TestTheBotPlaysAgainAfterItsWorstRunIsWatched(t *testing.T) {
	w := edit(t, "default")
	w.Until("the forecast", func() bool { return w.Value("forecast runs") > 0 })
	w.Click("Watch the worst novice run")
	w.WaitFor("The novice bot's worst run")
	w.Click("Restart")
	w.Want("The average bot plays")
	w.Until("the bot to press something", func() bool { return w.Value("buttons1") != 0 })
}

func TestACopyOfABuiltInLevelKeepsAllButItsTitle(t *testing.T) {
	builtin, err := assets.LevelText("first-steps")
	if err != nil {
		t.Fatal(err)
	}
	w := edit(t, "first-steps")
	w.WantNo(" *")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, w.own("levels", "my-first-steps"), strings.Replace(string(builtin), "name = \"First steps\"\n", "", 1))

	w.Enter("name", "Baby steps")
	w.Ctrl(ebiten.KeyS)
	w.Drop(w.own("levels", "my-first-steps"))
	w.WantText("name", "Baby steps")
}

func TestSavingDuringPlaySavesWhatWasEdited(t *testing.T) {
	w := edit(t, "first-steps")
	w.Press(ebiten.KeyF5)
	w.Press(ebiten.KeyF1)
	w.Enter("jump.gravity value", "1700")
	w.Ctrl(ebiten.KeyS)
	w.Want("Back to editing")
	if preset, level := disk.Exists(w.own("presets", "my-default")), disk.Exists(w.own("levels", "my-first-steps")); !preset || level {
		t.Errorf("the preset was saved: %v; the untouched level was copied: %v", preset, level)
	}
}
