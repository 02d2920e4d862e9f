package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

func storeOf(w *windowtest.Window) *store.Store { return store.At(filepath.Join(w.Config, "tunecade")) }

func standardBest(t *testing.T, w *windowtest.Window) float64 {
	t.Helper()
	scores, err := storeOf(w).Scores()
	if err != nil {
		t.Fatal(err)
	}
	return scores.Best(store.Category{Game: "infinity-run", Preset: "default"}).Value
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

func TestLessThanAnotherWindowsBestIsNoNewBest(t *testing.T) {
	args := []string{"--game", "infinity-run", "--seed", "1"}
	first := startPlay(t, args...)
	runAWhile(first)
	w := startAgain(t, first, args...)
	w.Press(ebiten.KeyP)
	if err := storeOf(w).Submit(store.Score{Category: store.Category{Game: "infinity-run", Preset: "default"}, Value: 500}); err != nil {
		t.Fatal(err)
	}
	w.Press(ebiten.KeyP)
	w.Want("500 m")
	w.Until("the end of the run", func() bool {
		w.WantNo("NEW BEST")
		return w.Sees("Retry")
	})
	w.Want("Best 500 m")
}

func TestAScoreThatLooksTheSameIsNoNewBest(t *testing.T) {
	args := []string{"--game", "infinity-run", "--seed", "1"}
	first := startPlay(t, args...)
	first.WaitFor("New best!")
	w := startPlay(t)
	justUnder := store.Score{Category: store.Category{Game: "infinity-run", Preset: "default"}, Value: math.Floor(first.Value("score"))}
	if err := storeOf(w).Submit(justUnder); err != nil {
		t.Fatal(err)
	}
	w = startAgain(t, w, args...)
	w.WaitFor("Retry")
	w.Want("BEST", fmt.Sprintf("Best %v m", justUnder.Value))
	w.WantNo("NEW BEST")
	w.WantNo("New best!")
}

func TestTheQuickestFinishHoldsALevelsRecord(t *testing.T) {
	config := t.TempDir()
	if err := disk.WriteFile(filepath.Join(config, "tunecade", "levels", "dash.toml"), []byte(shortCourse)); err != nil {
		t.Fatal(err)
	}
	w := windowtest.Start(t, program, windowtest.Options{Config: config, Args: []string{"--level", "dash"}})
	finish := func(sprint int) (time string) {
		w.Hold(sprint, ebiten.KeyD)
		w.WaitFor("Next level")
		return fmt.Sprintf("%.2f s", w.Value("tick")/60)
	}
	slow := finish(1)
	w.Want("New best!", slow)
	w.Click("Retry")
	w.Want("BEST", slow, "TIME")
	w.Screenshot("play-best-time")
	quick := finish(40)
	w.Want("New best!", "NEW BEST", quick)
	for _, sprint := range []int{1, 8, 16, 24} { // each overshoots the line by another distance
		w.Click("Retry")
		finish(sprint)
		w.Want("Best time " + quick)
	}
	w.Screenshot("play-finish")
	w.Kill()

	w = startAgain(t, w)
	click(w, "Levels")
	w.Find("1. dash") // where it was left
	click(w, "Pack Courses")
	w.Find("First steps")
	click(w, "Pack Your levels")
	w.Want("Best time "+quick, "1 / 1")
	w.Screenshot("play-finished-levels")
}

func TestAPausedRecordIsStoredAndIsStillNewAtItsEnd(t *testing.T) {
	w := startPlay(t, "--game", "infinity-run", "--seed", "1")
	w.Frames(90)
	w.Press(ebiten.KeyP)
	if best := standardBest(t, w); best != w.Value("score") {
		t.Errorf("the record is %v at a score of %v", best, w.Value("score"))
	}
	w.Press(ebiten.KeyP)
	w.WaitFor("New best!")
	if replays := storeOf(w).Replays(); len(replays) != 3 || standardBest(t, w) != w.Value("score") {
		t.Errorf("the record is %v; want a best, a ghost and a latest replay among %v", standardBest(t, w), replays)
	}
}

func TestFailedWritesGetOneShortNoticeClearOfTheScore(t *testing.T) {
	w := windowtest.Start(t, program, windowtest.Options{Args: []string{"--game", "infinity-run", "--seed", "1"}, Width: 800, Height: 540})
	windowtest.WriteFile(t, filepath.Join(w.Config, "tunecade"), "a file where the folder should be")
	wantOneNotice := func() {
		t.Helper()
		w.WantNo(w.Config)
		notices := slices.DeleteFunc(w.Items(), func(i windowtest.Item) bool { return !strings.Contains(i.Text, "cannot") })
		if len(notices) != 1 || !strings.HasSuffix(notices[0].Text, "cannot be saved: not a directory") {
			t.Fatalf("the notices are %+v", notices)
		}
		n := notices[0]
		score := w.Find(fmt.Sprintf("%v m", math.Floor(w.Value("score")))) // the card's if it is up, or else the HUD's
		if n.H > 30 || n.Y+n.H > score.Y && n.X < score.X+score.W {
			t.Errorf("the notice %+v is long, or covers the score %+v", n, score)
		}
	}
	w.WaitFor("New best!")
	wantOneNotice()
	w.Screenshot("play-unsaved")
	w.Press(ebiten.KeyR)
	w.Press(ebiten.KeyM)
	wantOneNotice()
}

func TestDamagedFilesAreKeptAsideAndPlayGoesOn(t *testing.T) {
	config := t.TempDir()
	for _, name := range []string{"scores.json", "settings.toml"} {
		if err := disk.WriteFile(filepath.Join(config, "tunecade", name), []byte("{ruined")); err != nil {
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
	for _, name := range []string{"Menu", "Cellular", "Standard"} {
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
