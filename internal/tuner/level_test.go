package tuner_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/link"
	"tunecade/internal/games"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

const heavyCourse = flatCourse + "[tuning]\njump.gravity = 3000 # heavy\n"

func TestAnEditToWhatYourLevelSetsIsSavedInTheLevel(t *testing.T) {
	level, preset := windowtest.TempFile(t, "heavy.toml", heavyCourse), windowtest.TempFile(t, "moon.toml", moon)
	w := tune(t, "--level", level, "--preset", preset)
	w.Click("Inspect")
	w.Enter("jump.gravity value", "2800")
	w.Click("Save")
	windowtest.WantFile(t, level, strings.Replace(heavyCourse, "3000", "2800", 1))
	windowtest.WantFile(t, preset, moon)
	w.Click("Restart")
	w.WantText("jump.gravity value", "2800")

	w.Enter("jump.gravity value", "2700")
	w.Close()
	w.Want("Save your changes to heavy")
}

func TestSavingSaysThatALevelWithNoFileSetsAValue(t *testing.T) {
	level, err := games.Levels.Read("heavy", []byte(heavyCourse))
	if err != nil {
		t.Fatal(err)
	}
	spec := games.Spec{Game: games.InfinityRun, Level: level, Tuning: level.Tune(tuning.Default())}
	fragment, err := link.Link{Spec: spec}.Fragment()
	if err != nil {
		t.Fatal(err)
	}
	w := windowtest.Start(t, program, windowtest.Options{Args: []string{"--mute", "--link", fragment}})
	w.Press(ebiten.KeyF1)
	w.Enter("jump.gravity value", "2800")
	w.Ctrl(ebiten.KeyS)
	w.Want("Not saved: the level sets jump.gravity")
	w.WantText("jump.gravity value", "2800")
	w.WantNo("my-default")
	w.Screenshot("level-sets-it")
}
