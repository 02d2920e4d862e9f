package tuner_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestACurveIsEditedByPointAndFelt(t *testing.T) {
	const key = "pace.minimum"
	w := tuneOnTheFlat(t, "--set", key+"=[[0, 300], [100, 600]]")
	w.Click(key)
	selected := func() windowtest.Point { return windowtest.Point{X: w.Value("point x"), Y: w.Value("point y")} }
	first := selected()
	w.ClickAt(first)
	w.WantText(key+" value", "[[0, 300], [100, 600]]")
	w.Drag(first, windowtest.Point{X: first.X - 20, Y: first.Y - 60})
	raised, err := strconv.ParseFloat(w.Find(key+" point value").Text, 64)
	if err != nil || raised < 500 {
		t.Fatalf("the first point was dragged to %v (%v)", raised, err)
	}
	from := w.Value("x1")
	if w.Frames(30); math.Abs(2*(w.Value("x1")-from)-raised) > 0.05*raised {
		t.Errorf("the runner ran %v px in half a second at %v px/s", w.Value("x1")-from, raised)
	}
	w.Ctrl(ebiten.KeyZ)
	w.WantText(key+" value", "[[0, 300], [100, 600]]")

	w.ClickAt(w.Find(key+" curve").At(0.3, 0.2))
	w.Enter(key+" point time", "40")
	w.Enter(key+" point value", "777")
	w.WantText(key+" value", "[[0, 300], [40, 777], [100, 600]]")
	w.Enter(key+" point time", "120")
	w.Want("goes backwards")
	w.Move(selected())
	w.MouseDown(ebiten.MouseButtonRight)
	w.MouseUp(ebiten.MouseButtonRight)
	w.WantText(key+" value", "[[0, 300], [100, 600]]")
	w.Click("Delete the point")
	w.Click("Delete the point")
	w.WantText(key+" value", "300")
}
