package art

import (
	"image"
	"reflect"
	"testing"

	"tunecade/assets"
)

func TestEmbeddedArtIsCurrent(t *testing.T) {
	embedded, err := assets.Atlas()
	if err != nil {
		t.Fatal(err)
	}
	embeddedIndex, err := assets.AtlasIndex()
	if err != nil {
		t.Fatal(err)
	}
	icon, err := assets.Icon()
	if err != nil {
		t.Fatal(err)
	}
	atlas, index := Atlas()
	if !reflect.DeepEqual(index, embeddedIndex) || !alike(atlas, embedded) || !alike(Icon(), icon) {
		t.Error("the embedded art is out of date: run go generate ./assets")
	}
}

// alike allows for the palette, and for rounding that differs between CPUs.
func alike(a, b image.Image) bool {
	const tolerance = 0x4000
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x, y).RGBA()
			for _, pair := range [][2]uint32{{r1, r2}, {g1, g2}, {b1, b2}, {a1, a2}} {
				if max(pair[0], pair[1])-min(pair[0], pair[1]) > tolerance {
					return false
				}
			}
		}
	}
	return a.Bounds() == b.Bounds()
}

func TestFramesHaveInkAndKeepApart(t *testing.T) {
	atlas, index := Atlas()
	var taken []image.Rectangle
	for name, frames := range index.Sprites {
		for i, frame := range frames {
			room := frame.Bounds().Inset(-bleed)
			if frame.Bounds().Empty() || !room.In(atlas.Bounds()) {
				t.Errorf("%s frame %d is empty or outside the atlas: %v", name, i, room)
			}
			for _, other := range taken {
				if room.Overlaps(other) {
					t.Errorf("%s frame %d overlaps another at %v", name, i, other)
				}
			}
			taken = append(taken, room)
		}
	}
}
