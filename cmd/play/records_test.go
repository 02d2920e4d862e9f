package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/store"
	"tunecade/internal/windowtest"
)

func storeOf(w *windowtest.Window) *store.Store { return store.At(filepath.Join(w.Config, "tunecade")) }

func standardBest(t *testing.T, w *windowtest.Window) float64 {
	t.Helper()
	scores, err := storeOf(w).Scores()
	if err != nil {
		t.Fatal(err)
	}
	best, _ := scores.Best(store.Board{Game: "infinity-run", Preset: "default"})
	return best.Value
}

// runAWhile plays a second and a half, and leaves.
func runAWhile(w *windowtest.Window) {
	w.Frames(90)
	w.Close()
	w.WantExit()
}

func TestABestScoreSurvivesARestartAndBringsItsGhost(t *testing.T) {
	args := []string{"--game", "infinity-run", "--seed", "1"}
	w := startPlay(t, args...)
	w.WantValue("ghost", 0)
	w.WaitFor("New best!")
	score := w.Value("score")
	w.Kill()
	if got := standardBest(t, w); got != score {
		t.Fatalf("the stored best is %v, want %v", got, score)
	}

	startAgain(t, w).Want("Best ")
	startAgain(t, w, "--game", "infinity-run", "--seed", "2").WantValue("ghost", 0)
	w = startAgain(t, w, args...)
	w.WantValue("ghost", 1)
	w.WaitFor("Retry")
	w.Want("Best ")
	w.WantNo("New best!")
}

func TestOnlyAStandardRunSetsTheStandardRecord(t *testing.T) {
	first := startPlay(t, "--game", "infinity-run", "--seed", "1")
	runAWhile(first)
	record := standardBest(t, first)
	if record == 0 {
		t.Fatal("a run that was left early set no record")
	}
	outdo := func(name string, args ...string) {
		w := startAgain(t, first, append(args, "--game", "infinity-run", "--seed", "1")...)
		w.WaitFor("Retry")
		if w.Value("score") <= record || standardBest(t, w) != record {
			t.Errorf("%s scored %v; the record went from %v to %v", name, w.Value("score"), record, standardBest(t, w))
		}
		w.Kill()
	}
	outdo("another preset", "--preset", "easy")
	outdo("a preset that is also called default", "--preset", windowtest.TempFile(t, "default.toml", "[jump]\nvelocity = 1500\n"))
	outdo("a level", "--level", windowtest.TempFile(t, "long.toml", strings.Replace(shortCourse, "500", "1300", 1)))
	w := startAgain(t, first, "--game", "infinity-run", "--seed", "1", "--preset", "easy")
	w.Frames(150)
	w.Press(ebiten.KeyP)
	w.Drop(windowtest.TempFile(t, "other.toml", "format = 1\n"))
	runAWhile(w)
	if scores, _ := storeOf(w).Scores(); slices.ContainsFunc(scores, func(s store.Score) bool { return strings.HasPrefix(s.Preset, "other") }) {
		t.Errorf("a run went to the record of a preset chosen after it: %v", scores)
	}
	outdo("a late start", "--start", "30")
	if _, err := storeOf(first).UpdateSettings(func(s *store.Settings) { s.Speed = 0.5 }); err != nil {
		t.Fatal(err)
	}
	outdo("the assist")
	if _, err := storeOf(first).UpdateSettings(func(s *store.Settings) { s.Speed = 1 }); err != nil {
		t.Fatal(err)
	}
	outdo("a changed value", "--set", "jump.velocity=1500")
}

func TestTwoWindowsKeepEachOthersScores(t *testing.T) {
	slow := startPlay(t, "--game", "infinity-run", "--seed", "1")
	quick := startAgain(t, slow, "--game", "infinity-run", "--seed", "1")
	quick.WaitFor("New best!")
	runAWhile(slow)
	if got := standardBest(t, slow); got != quick.Value("score") {
		t.Errorf("the record is %v, want %v", got, quick.Value("score"))
	}
}

func TestDamagedFilesAreKeptAsideAndPlayGoesOn(t *testing.T) {
	config := t.TempDir()
	for _, name := range []string{"scores.json", "settings.toml"} {
		if err := store.WriteFile(filepath.Join(config, "tunecade", name), []byte("{ruined")); err != nil {
			t.Fatal(err)
		}
	}
	w := windowtest.Start(t, program, windowtest.Options{Config: config, Args: []string{"--game", "infinity-run", "--seed", "1"}})
	w.Want("scores.json.damaged", "settings.toml.damaged")
	w.WaitFor("New best!")
	if kept, err := os.ReadFile(filepath.Join(config, "tunecade", "scores.json.damaged")); string(kept) != "{ruined" {
		t.Errorf("kept %q, %v", kept, err)
	}
}

func TestTheDailySeedIsTheDate(t *testing.T) {
	w := startPlay(t)
	w.Press(ebiten.KeyEnter)
	w.Click("Seed")
	w.Click("Daily")
	before := time.Now().UTC()
	w.Click("Play")
	seed := int(w.Value("seed"))
	day := time.Date(seed/10000, time.Month(seed/100%100), seed%100, 0, 0, 0, 0, time.UTC)
	if day.Before(before.Truncate(24*time.Hour)) || day.After(time.Now()) {
		t.Errorf("the seed is %d", seed)
	}
}

func TestALateStartDoesNotFollowThePlayerToAnotherGame(t *testing.T) {
	w := startPlay(t, "--game", "infinity-run", "--start", "90")
	w.Press(ebiten.KeyEscape)
	for _, name := range []string{"Menu", "Cellular", "Play"} {
		w.Click(name)
	}
	w.Find("Level 1")
}

func TestARunHelpedFromThePanelSetsNoRecord(t *testing.T) {
	for why, help := range map[string]func(*windowtest.Window){
		"tuned":       func(w *windowtest.Window) { w.Enter("jump.cut value", "0.2") },
		"rewound":     func(w *windowtest.Window) { w.Click("Step back"); w.Click("Play") },
		"slow motion": func(w *windowtest.Window) { w.ClickAt(w.Find("Speed").At(0.1, 0.5)) },
	} {
		w := startPlay(t, "--game", "infinity-run", "--seed", "1")
		w.Press(ebiten.KeyF1)
		help(w)
		w.Press(ebiten.KeyF1)
		w.WaitFor("Retry")
		w.Want("No record: " + why)
		if best := standardBest(t, w); best != 0 {
			t.Errorf("%s: the record is %v", why, best)
		}
		w.Kill()
	}
}

func TestStudyingAFinishedRunLeavesItsRecordStanding(t *testing.T) {
	w := startPlay(t, "--game", "infinity-run", "--seed", "1")
	w.WaitFor("New best!")
	w.Press(ebiten.KeyF1)
	w.Press(ebiten.KeyPeriod)
	w.Until("the forecast", func() bool { return w.Value("forecast runs") > 0 })
	w.Click("Watch the worst expert run")
	w.WaitFor("Back to your run")
	w.Press(ebiten.KeyEnd)
	w.Until("the end of the replay", func() bool { return !w.Sees("Catching up") })
	w.Click("Back to your run")
	w.Press(ebiten.KeyF1)
	w.WaitFor("New best!")
	w.WantNo("No record")
	if best, score := standardBest(t, w), w.Value("score"); best != score {
		t.Errorf("the record is %v after a run of %v", best, score)
	}
}
