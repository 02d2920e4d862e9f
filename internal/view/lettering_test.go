package view

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

func TestASignsTextWrapsWholeAndOnlyControlsBecomeKeys(t *testing.T) {
	const size = 20
	r := renderer(t)
	keysOf := func(word string) []string { return map[string][]string{"jump": {"R Shift"}, "move": {"A", "D"}}[word] }
	for text, want := range map[string]string{
		"Hold {jump}, or { Move }":  "Hold[R Shift],or[A][D]",
		"{nope} {} {{jump}} {jump":  "{nope}{}{[R Shift]}{jump",
		"one\n\ntwo":                "onetwo",
		"   ":                       "",
		strings.Repeat("ж", 100):    strings.Repeat("ж", 100),
		strings.Repeat("漢字", 50):    strings.Repeat("漢字", 50),
		strings.Repeat("word ", 20): strings.Repeat("word", 20),
	} {
		laid, got := r.letterer.layOut(withKeys(text, keysOf), size, inks{}), ""
		for i, s := range laid.spans {
			got += map[bool]string{false: s.text, true: "[" + s.text + "]"}[s.isKey]
			overlaps := func(o span) bool { return o.line == s.line && o.x+o.width > s.x+1 }
			if slices.ContainsFunc(laid.spans[:i], overlaps) || max(-s.x, s.x+s.width) > widestLine*size/2+1 {
				t.Errorf("%q: %+v overlaps another, or runs over", text, s)
			}
		}
		if got != want {
			t.Errorf("%q reads %q, want %q", text, got, want)
		}
	}
}

func TestASignShowsAcrossTheSeamAndHidesNothing(t *testing.T) {
	r := renderer(t)
	sign := level.Thing{Kind: "sign", X: 0, Y: 300, Text: "MMMMMMMMMMMM"}
	dark := func(c color.RGBA) bool { return c.G < 110 }
	img := picture(r, dish(sign), still)
	for _, x := range []float64{0, 1180} {
		if inked := share(img, num.BoxAt(num.V(x, 290), num.V(100, 20)), dark); inked < 0.2 {
			t.Errorf("at x = %v, %.2f of the sign is ink", x, inked)
		}
	}
	ground := level.Thing{Kind: "platform", X: 0, Width: 1280, Height: 500}
	buried := level.Thing{Kind: "sign", X: 600, Elevation: 140, Text: sign.Text}
	with, without := picture(r, course(ground, buried), still), picture(r, course(ground), still)
	if !slices.Equal(with.Pix, without.Pix) {
		t.Error("a sign shows over a platform")
	}
}

func TestOnlyAGeneratedDishTakesItsSignsDown(t *testing.T) {
	r, dark := renderer(t), func(c color.RGBA) bool { return c.G < 110 }
	for _, made := range []*level.Level{nil, {}} {
		w := dish(level.Thing{Kind: "sign", X: 640, Y: 300, Text: "MMMMMMMMMMMM"})
		w.Level = made
		archetypes.Dishes.In(w)[0].Age = sim.Ticks(lessonTime + 1)
		if inked := share(picture(r, w, still), num.BoxAt(num.V(600, 290), num.V(100, 20)), dark); (inked > 0) != (made != nil) {
			t.Errorf("with the level %v, %.2f of the sign is ink", made, inked)
		}
	}
}
