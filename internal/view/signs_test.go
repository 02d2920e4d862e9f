package view

import (
	"image"
	"testing"
)

func TestSignsAreLegibleInAPhonesSmallestPicture(t *testing.T) {
	const density, width, height = 3, 296, 166 // beside the tuning sheet
	r := renderer(t)
	defer func(size float64) { r.LegibleSize = size }(r.LegibleSize)
	r.LegibleSize = 13 * density
	f := frame{canvas: &canvas{}, renderer: r}
	f.Bounds, f.Scale = image.Rect(0, 0, width*density, height*density), width*density/1280.0
	if size := f.lettered("Jump", signSize, inks{}).size / density; size < 12 {
		t.Errorf("a sign's letters are %.1f px", size)
	}
}
