package ui

import (
	"bytes"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"
)

func TestTextIsAsWideAsAShaperMakesIt(t *testing.T) {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	if err != nil {
		t.Fatal(err)
	}
	u := &UI{scale: 1, skin: newSkin()}
	for _, s := range []string{"AVATAR office 1.50", "Ελληνικά, русский…", "cafe\u0301 и\u0306", "a\u00adb\u200dc\ufeff", "♥\ufe0f", "日本"} {
		for _, size := range []float64{11, 14, 72} { // whole, since the shaper spaces letters for the next whole size
			want, _ := text.Measure(s, &text.GoTextFace{Source: source, Size: size}, 0)
			if got := u.TextWidth(s, Style{Size: size}); math.Abs(got-want) > 1.5 {
				t.Errorf("%q at %v is %v wide, and %v when shaped", s, size, got, want)
			}
		}
	}
}

func TestResizingKeepsFewFaces(t *testing.T) {
	s := newSkin()
	for step := range 1000 {
		s.face(typeface{size: 10 + float64(step)/100})
	}
	if len(s.faces) > faceLimit+1 {
		t.Errorf("%d faces are kept", len(s.faces))
	}
}
