package ui_test

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

const shift, ctrl = ebiten.KeyShiftLeft, ebiten.KeyControlLeft

func TestKeysSelectAndUndo(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Click("Name")
	w.WantTyping("Name", "Ægean é", "Ægean é")
	w.Press(ebiten.KeyEnd)
	w.Press(shift, ebiten.KeyLeft)
	w.WantTyping("Name", "Ægean é", "é")
	w.Type("wind")
	w.Press(ebiten.KeyHome)
	w.Press(ctrl, shift, ebiten.KeyRight)
	w.WantTyping("Name", "Ægean wind", "Ægean")
	w.Screenshot("textbox-selection")
	w.Press(ebiten.KeyDelete)
	w.Press(shift, ebiten.KeyEnd)
	w.WantTyping("Name", " wind", " wind")
	w.Ctrl(ebiten.KeyZ)
	w.Ctrl(ebiten.KeyZ)
	w.WantTyping("Name", "Ægean é", "é")
	w.Ctrl(ebiten.KeyY)
	w.Press(ctrl, shift, ebiten.KeyZ)
	w.Ctrl(ebiten.KeyA)
	w.WantTyping("Name", " wind", " wind")
	w.WantValue("undos", 0)
	w.Type("a held key repeats")
	w.Hold(120, ebiten.KeyBackspace)
	w.WantTyping("Name", "", "")
}

func TestTheMouseSelects(t *testing.T) {
	w := gallery(t, windowtest.Options{Scale: 1.25})
	w.Enter("Name", "one -2.5 three")
	w.Frames(30)
	w.Click("Name")
	text := w.Find("[selection]")
	w.ClickAt(text.At(0.45, 0.5))
	w.WantTyping("Name", "one -2.5 three", "")
	w.ClickAt(text.At(0.45, 0.5))
	w.WantTyping("Name", "one -2.5 three", "-2.5")
	number := w.Find("[selection]")
	w.ClickAt(text.At(0.45, 0.5))
	w.WantTyping("Name", "one -2.5 three", "one -2.5 three")
	w.Drag(number.At(1, 0.5), text.At(-3, 4)) // out of the box
	w.WantTyping("Name", "one -2.5 three", "one -2.5")
	w.KeyDown(shift)
	w.ClickAt(text.At(1.5, 0.5))
	w.WantTyping("Name", "one -2.5 three", " three")
}

func TestACompositionIsShownAndKeepsItsKeys(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Click("Name")
	w.Press(ebiten.KeyEnd)
	w.Compose("ko")
	w.Press(ebiten.KeyBackspace)
	w.Press(ebiten.KeyEscape)
	w.WantTyping("Name", "Ægean éko", "")
	w.Screenshot("textbox-composition")
	w.KeyDown(ebiten.KeyEnter) // chooses a candidate
	w.Type("ко")
	w.KeyUp(ebiten.KeyEnter)
	w.WantTyping("Name", "Ægean éко", "")
	w.Compose("t")
	w.Click("Gallery")
	w.WantText("Name", "Ægean éкоt")
}

func TestLongTextFollowsTheCaret(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	long := strings.Repeat("far and wide ", 60) + "END"
	w.Click("Name")
	w.Type(long)
	w.Screenshot("textbox-long")
	box := w.Find("Name")
	for key, across := range map[ebiten.Key]float64{ebiten.KeyEnd: 0.98, ebiten.KeyHome: 0.02} {
		w.Press(key)
		if caret := w.Find("[caret]"); caret.X < box.At(across-0.02, 0).X || caret.X > box.At(across+0.02, 0).X {
			t.Errorf("after %v the caret is at %v in %v", key, caret, box)
		}
	}
	w.Type(strings.Repeat("x", 10_000))
	w.Want("too much text")
	w.WantTyping("Name", long, "")
}

func TestTabCommitsAndGoesRound(t *testing.T) {
	w := gallery(t, windowtest.Options{})
	w.Click("Name")
	w.Type("Moon")
	w.Press(ebiten.KeyTab)
	w.WantText("Name", "Moon")
	w.WantTyping("Typed", "0.123", "0.123")
	w.Type("0,5")
	w.Press(ebiten.KeyTab)
	w.Want(`"0,5" is not a number`)
	w.WantTyping("Typed", "0,5", "")
	w.WantText("Typed", "0.123")
	w.Ctrl(ebiten.KeyZ)
	w.Press(ebiten.KeyTab)
	w.WantTyping("Name", "Moon", "Moon")
	w.Press(shift, ebiten.KeyTab)
	w.WantTyping("Typed", "0.123", "0.123")

	w.Click("Rename")
	w.Press(ebiten.KeyTab) // never to a field under the dialog
	w.WantNo("[text box]")
	w.Want("New name")
}

// This one has a real window, so that the keys come through X11's input method and the clipboard is the display's.
func TestTypingAndTheClipboardOnARealDesktop(t *testing.T) {
	xclip := windowtest.Need(t, "xclip")
	d := windowtest.StartOnDesktop(t, "./testdata/gallery", windowtest.Options{})
	window := d.Xdotool("search", "--name", "Gallery")
	d.Xdotool("windowfocus", "--sync", window)
	shows := func(name, text string) {
		t.Helper()
		d.Until(name+" to show "+text, func() bool { return d.Sees(name) && d.Find(name).Text == text })
	}
	press := func(keys ...string) {
		for _, key := range keys {
			d.Xdotool("key", key)
			next := d.Value("frames") + 2
			d.Until("two frames", func() bool { return d.Value("frames") >= next })
		}
	}
	at := d.Find("Name").Centre()
	d.Xdotool("mousemove", "--window", window, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), "click", "1")
	shows("[selection]", "Ægean é")
	d.Xdotool("type", "--delay", "2", "quick brown fox")
	shows("[text box]", "quick brown fox")
	press("ctrl+shift+Left", "ctrl+x")
	shows("[text box]", "quick brown ")
	if cut, err := exec.Command(xclip, "-out", "-selection", "clipboard").Output(); string(cut) != "fox" {
		t.Errorf("the clipboard holds %q (%v)", cut, err)
	}
	press("Home", "ctrl+v", "space")
	shows("[text box]", "fox quick brown ")

	another := exec.Command(xclip, "-in", "-selection", "clipboard")
	another.Stdin = strings.NewReader("0.75\n")
	if err := another.Run(); err != nil {
		t.Fatal(err)
	}
	press("Tab", "ctrl+v", "Return")
	shows("Typed", "0.75")
	shows("Name", "fox quick brown ")

	press("Down", "Down", "space") // opens Rename, and must not be typed into it
	shows("[selection]", "fox quick brown ")
}
