package ui_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

func gallery(t *testing.T, o windowtest.Options) *windowtest.Window {
	t.Helper()
	return windowtest.Start(t, "./testdata/gallery", o)
}

func TestClicksAndTouchesLandAtAnyScale(t *testing.T) {
	for name, scale := range map[string]float64{"100": 1, "125": 1.25, "200": 2} {
		w := gallery(t, windowtest.Options{Width: 800, Height: 600, Scale: scale})
		if got := w.Find("Count").H; got != 40*scale {
			t.Errorf("at %s%% a button is %v pixels tall", name, got)
		}
		w.Click("Count")
		w.Touch(w.Find("Count").At(0.99, 0.95))
		w.ClickAt(w.Find("Count").At(1.01, 0.5))
		w.WantValue("presses", 2)
		w.Click("Name")
		w.Screenshot("gallery-" + name)
		w.Close()
		w.WantExit()
	}
}

func TestSliderChangesOnlyWhenDragged(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	slider := w.Find("Share")
	w.Wheel(slider.Centre(), 3)
	w.ClickAt(slider.At(0.15, 0.5)) // on the knob
	w.WantText("Share", "0.123")
	w.Drag(slider.At(0.15, 0.5), slider.At(0.32, 3))
	w.WantText("Share", "0.3")
	w.WantValue("began", 2)
	w.WantValue("ended", 2)
	w.KeyDown(ebiten.KeyShiftLeft)
	w.Drag(slider.At(0.5, 0.5), slider.At(0.78, 0.5))
	w.WantText("Share", "0.33")
	w.KeyUp(ebiten.KeyShiftLeft)
	w.Frames(2)
	w.Click("Wide")
	w.WantText("Wide", "1000")
}

func TestTextBoxTakesKeysOnlyWhileOpen(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Enter("Typed", "0,5")
	w.Want(`"0,5" is not a number`)
	w.WantText("Typed", "0.123")
	w.WantValue("presses", 0) // Enter did not reach the focused button

	w.Click("Typed")
	w.Type("0.9")
	w.Press(ebiten.KeyControlLeft, ebiten.KeyZ)
	w.Press(ebiten.KeyEscape)
	w.WantText("Typed", "0.123")
	w.Press(ebiten.KeyControlLeft, ebiten.KeyZ)
	w.WantValue("undos", 1)

	w.Click("Name")
	w.Type("Ωμέγα")
	w.Press(ebiten.KeyBackspace)
	w.Click("Gallery")
	w.WantText("Name", "Ωμέγ")
}

func TestDialogsTakeEverything(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Click("Ask")
	w.Screenshot("gallery-question")
	w.Click("Count")
	w.Press(ebiten.KeyControlLeft, ebiten.KeyZ)
	w.Press(ebiten.KeyEscape)
	w.WantNo("Add ten?")
	w.WantValue("presses", 0)
	w.WantValue("undos", 0)
	w.Press(ebiten.KeyEnter) // the focus is back on Ask
	w.Press(ebiten.KeyEnter)
	w.WantValue("presses", 10)

	w.Click("Rename")
	w.Press(ebiten.KeyBackspace)
	w.Press(ebiten.KeyEnter)
	w.Want("a name is needed")
	w.Type("Moon")
	w.Press(ebiten.KeyEnter)
	w.WantNo("New name")
	w.WantText("Name", "Moon")
}

func TestKeyboardAndPadMoveTheFocus(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyTab)
	w.PressPad(ebiten.StandardGamepadButtonLeftBottom)
	w.Press(ebiten.KeyRight)
	w.WantText("Size", "Middling")
	w.PressPad(ebiten.StandardGamepadButtonRightBottom)
	w.Screenshot("gallery-menu")
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyEnter)
	w.WantText("Size", "Large")
	w.Pads(windowtest.Pad{Stick: windowtest.Point{Y: 1}})
	w.PressPad(ebiten.StandardGamepadButtonRightBottom)
	w.WantText("Lights", "on")
}

func TestListCostsOnlyItsVisibleRows(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	rows := w.Find("Rows")
	w.Wheel(rows.Centre(), -10)
	w.Want("Row 20.")
	w.WantNo("Row 3.")
	w.Touch(rows.At(0.5, 0.9), rows.At(0.5, 0.8), rows.At(0.5, 0.1))
	w.WantNo("Row 20.")
	w.WantValue("presses", 0)
	w.ClickAt(w.Find("Rows scroll bar").At(0.5, 0.999))
	w.Want("Row 999999.")
	if n := w.Value("rows"); n > 30 {
		t.Errorf("%v rows were described", n)
	}
}

func TestTimelineAndTooltip(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Drag(w.Find("Timeline").At(0.9, 0.5), w.Find("Timeline").Centre())
	w.WantText("Timeline", "300")
	w.Move(w.Find("Count").Centre())
	w.WantNo("Adds one")
	w.Frames(40)
	w.Want("Adds one")
	w.Click("Count")
	w.Frames(40)
	w.WantNo("Adds one")
}

func TestRandomInputCrashesNothing(t *testing.T) {
	w := gallery(t, windowtest.Options{Width: 400, Height: 300})
	w.Monkey(1, 400)
	w.Want("Gallery")
}
