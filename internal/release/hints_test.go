package main

import (
	"slices"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestATypefaceWithoutHintsHasTheSameGlyphsAndPacksSmaller(t *testing.T) {
	for _, whole := range typefaces {
		blanked := withoutHints(whole)
		if before, after := gzippedSize(whole), gzippedSize(blanked); after > before*3/4 || len(blanked) != len(whole) {
			t.Errorf("%d bytes (%d gzipped) became %d (%d)", len(whole), before, len(blanked), after)
		}
		want, got := must(sfnt.Parse(whole))(t), must(sfnt.Parse(blanked))(t)
		for glyph := range sfnt.GlyphIndex(want.NumGlyphs()) {
			if !slices.Equal(must(want.LoadGlyph(nil, glyph, fixed.I(100), nil))(t), must(got.LoadGlyph(nil, glyph, fixed.I(100), nil))(t)) {
				t.Errorf("glyph %d has changed", glyph)
			}
		}
	}
}
