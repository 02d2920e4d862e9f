package tuner_test

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

// dragBy drags a handle of the forecast.
func dragBy(w *windowtest.Window, name string, x, y float64) {
	from := w.Find(name).Centre()
	w.Drag(from, windowtest.Point{X: from.X + x, Y: from.Y + y})
}

func TestDraggingAMedianProposesAnEditThatIsOneStepOfUndo(t *testing.T) {
	const harsh = "terrain.difficulty = 0.6\npace.minimum = 400\nterrain.sign_time = 0\nterrain.first_flip = 0\nphrase.every = 0\n" // so that the runs are short
	path := windowtest.TempFile(t, "harsh.toml", harsh)
	w := tune(t, "--game", "infinity-run", "--preset", path)
	w.Click("Pause")
	forecastOf(w, 8)
	dragBy(w, "Drag the novice median", 30, 0)
	w.Want("Novice median", "terrain.difficulty", "pace.minimum")
	w.Enter("novice target", "8")
	w.Screenshot("proposal-working")
	w.WaitFor("Confirmed on")
	w.Screenshot("proposal")
	w.WantNo("Saved - -")

	w.Click("Apply")
	w.WantNo("Confirmed on")
	w.WaitFor("Saved - -")
	w.Click("Undo")
	w.WantNo("Saved - -")
	w.Click("Redo")
	w.Click("Save")
	forecastOf(w, 200)
	if after := w.Value("novice median"); math.Abs(after-8) > 1.2 {
		t.Errorf("the median is %v s, for a target of 8", after)
	}

	// A second bot's target joins the first. An edit by hand drops them both.
	dragBy(w, "Drag the novice median", 30, 0)
	dragBy(w, "Drag the expert median", 30, 0)
	w.Enter("expert target", "290") // a long search
	w.Want("Novice median", "Expert median")
	w.Click("Stop")
	w.WaitFor("Stopped")
	w.Enter("jump.velocity value", "1000")
	w.WaitFor("The proposal was dropped")
	w.WantNo("Novice median")
}

func TestAFinishRateIsDraggedAndTheDesignerChoosesTheValues(t *testing.T) {
	const course = "game = \"infinity-run\"\nfinish = 1300\n[[platform]]\nx = 0\nwidth = 700\nheight = 140\n" +
		"[[platform]]\nx = 860\nwidth = 1000\nheight = 140\n"
	w := start(t, windowtest.Options{Width: 800, Height: 500}, "--level", windowtest.TempFile(t, "gap.toml", course), "--set", "jump.velocity=520")
	w.Press(ebiten.KeyF1)
	w.Click("Pause")
	forecastOf(w, 200) // until then the handle moves
	dragBy(w, "Drag the novice finish rate", 0, 30)
	w.Click("Add a value")
	w.Screenshot("proposal-menu")
	w.Click("jump.flip_push")
	w.Click("Leave pace.minimum alone")
	w.Click("Dismiss")
	w.WantText("jump.velocity value", "520")

	dragBy(w, "Drag the novice finish rate", 0, 30)
	w.Want("Leave jump.flip_push alone")
	w.WantNo("Leave pace.minimum alone")
	w.Click("Leave jump.flip_push alone")
	w.Enter("novice target", "50")
	w.WaitFor("Confirmed on")
	w.WantInside("Apply")
	w.Screenshot("proposal-wins")
	w.Click("Apply")
	forecastOf(w, 200)
	if wins := w.Value("novice wins"); math.Abs(wins-50) > 10 {
		t.Errorf("the novice wins %v%%, for a target of 50", wins)
	}
}

func TestYourCurveHasOnlyYourComparableRunsAndOutlastsTheProgram(t *testing.T) {
	yours := func(w *windowtest.Window, runs float64) {
		t.Helper()
		w.Until("your runs", func() bool { return w.Value("your runs") == runs })
	}
	w := tune(t, "--game", "infinity-run")
	for run := range 6 {
		w.Want("Too few runs")
		w.WaitFor("Retry")
		yours(w, float64(run+1))
		w.Click("Retry")
	}
	w.WantNo("Too few runs")

	w.Frames(10)
	w.Enter("jump.velocity value", "1000")
	w.WaitFor("Retry")
	w.Want("Too few runs with these values: 0 of 6")
	w.Click("Undo")
	yours(w, 6)
	w.Screenshot("you")
	w.Close()
	w.WantExit()

	again := start(t, windowtest.Options{Config: w.Config}, "--game", "infinity-run")
	again.Press(ebiten.KeyF1)
	yours(again, 6)
}
