package tuner_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

// shortRuns are values under which the novice is soon dead, so that many runs take little time.
var shortRuns = []string{"terrain.difficulty=0.45", "terrain.clear_start=1"}

// inTheLab opens a page on which the novice plays short runs.
func inTheLab(t *testing.T, o windowtest.Options, page string) *windowtest.Window {
	t.Helper()
	w := start(t, o, "--game", "infinity-run", "--set", shortRuns[0], "--set", shortRuns[1])
	w.Press(ebiten.KeyF1)
	w.Click("Pause")
	w.Click(page)
	w.ClickAt(w.Find("Bot").At(0.05, 0.5))
	w.WantText("Bot", "Novice")
	return w
}

func finish(w *windowtest.Window, work string) {
	w.Until(work, func() bool { return w.Value(work+" progress") == 1 })
}

func TestTheRankingMarksAndSortsTheSliders(t *testing.T) {
	w := inTheLab(t, windowtest.Options{}, "Ranking")
	w.Until("some runs", func() bool { return w.Value("ranking progress") > 0.1 })
	w.Click("Inspect") // which stops the work
	w.Click("Ranking")
	finish(w, "ranking")
	w.WantValue("terrain.difficulty mark", 1)
	w.WantValue("jump.velocity mark", -1)
	w.Move(w.Find("jump.dive").Centre())
	w.Want("Changed no result")
	w.Screenshot("ranking")

	w.Click("Sort the sliders")
	if w.Find("terrain.difficulty").Y > w.Find("jump.gravity").Y || w.Sees("jump.dive value") {
		t.Error("the sliders are not in the ranking's order")
	}
	w.Want("Higher is harder")
	w.WantNo("Out of date")
	w.Screenshot("ranking-sorted")
	w.Resize(800, 600)
	w.Screenshot("ranking-800")
	if seed := w.Find("Seed"); seed.W < 40 {
		t.Errorf("the tabs leave the seed %+v", seed)
	}

	w.Click("Sort the sliders")
	w.Click("terrain.gap_high effect")
	w.WantNo("jump.gravity value")
	w.Click("Inspect")
	w.Enter("terrain.gap_high value", "0.4")
	w.Frames(60)
	w.Want("Out of date: higher is harder")
	w.Ctrl(ebiten.KeyZ)
	w.Frames(2)
	w.WantNo("Out of date")
}

func TestASweepAgreesWithABatchAndAClickIsOneStep(t *testing.T) {
	w := inTheLab(t, windowtest.Options{}, "Sweep")
	w.Click("First key")
	w.Click("jump.gravity")
	w.Enter("First key points", "500")
	w.Want("from 2 to 20")
	w.Enter("First key points", "3")
	w.Enter("First key from", "2000")
	w.Enter("First key to", "4000")
	finish(w, "sweep")
	values, err := tuning.Default().With(append(shortRuns, "jump.gravity=4000")...)
	if err != nil {
		t.Fatal(err)
	}
	b := playtest.Batch{Spec: games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: values}, Bot: "novice", Runs: 200, MaxSeconds: 600}
	rows, err := b.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	w.WantValue("jump.gravity 4000", float64(playtest.Summarise(b, rows).MedianSeconds))
	w.Screenshot("sweep-line")

	w.Click("Second key")
	w.Click("pace.minimum")
	w.Enter("Second key points", "3")
	finish(w, "sweep")
	w.Click("jump.gravity 2000, pace.minimum 1.5×")
	w.Frames(30)
	w.WantText("jump.gravity value", "2000")
	w.Want("was 360")
	w.WantValue("sweep progress", 1) // the grid is still true
	w.Screenshot("sweep-map")
	w.Resize(800, 600)
	w.Screenshot("sweep-800")
	w.Resize(640, 400)
	w.Screenshot("sweep-640")
	w.Resize(1280, 720)
	w.Ctrl(ebiten.KeyZ)
	w.Frames(2)
	w.WantText("jump.gravity value", "3240")
	w.WantNo("was 360")

	w.Enter("jump.velocity value", "900")
	w.Want("Out of date")
}
