package main

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

func TestTheGameIsTunedInTheDisplaysOwnPixels(t *testing.T) {
	for _, o := range []windowtest.Options{{Width: 960, Height: 720, Scale: 1}, {Width: 900, Height: 500, Scale: 2}} {
		t.Run(fmt.Sprint(o.Scale), func(t *testing.T) {
			o.Dir = t.TempDir()
			w := windowtest.Start(t, "tunecade/livetune/example", o)
			w.Draw()
			w.Press(ebiten.KeyF1)
			if row := w.Find("lantern.thrust"); row.H != 26*o.Scale {
				t.Errorf("a row is %v pixels high", row.H)
			}
			w.ClickAt(w.Find("lantern.reach").At(0.999, 0.5))
			w.WantText("lantern.reach value", "60")
			w.Click("flies.speed")
			w.Frames(60)
			w.Screenshot(fmt.Sprint("example-", o.Scale))

			w.Click("Reset all")
			w.Wheel(w.Find("Values").At(0.02, 0.5), 20)
			w.Enter("flies.count value", "1")
			w.Enter("sky value", "#204060")
			picture, sky := w.Picture(), color.RGBA{R: 0x20, G: 0x40, B: 0x60, A: 0xff}
			if left, right := picture.RGBAAt(int(400*o.Scale), 100), picture.RGBAAt(int(500*o.Scale), 100); left != sky && right != sky { // the fly may be on one
				t.Errorf("the sky is %v, want %v", left, sky)
			}
			w.Click("Save")
			w.Kill()

			w = windowtest.Start(t, "tunecade/livetune/example", o)
			w.Draw()
			w.Press(ebiten.KeyF1)
			w.WantText("sky value", "#204060")
		})
	}
}
