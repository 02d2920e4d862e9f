package view

import (
	"image"
	"image/color"
	"testing"
)

func TestAShrunkPixelIsTheMeanOfThoseItCovers(t *testing.T) {
	picture := image.NewPaletted(image.Rect(0, 0, 8, 4), color.Palette{color.NRGBA{}, color.NRGBA{R: 255, G: 102, B: 10, A: 255}, color.White})
	picture.Pix[4], picture.Pix[8+5] = 1, 1
	for _, at := range []int{6, 7, 8 + 6, 8 + 7} {
		picture.Pix[at] = 2
	}
	for _, c := range []struct {
		halvings, x int
		want        color.RGBA
	}{
		{0, 4, color.RGBA{255, 102, 10, 255}}, {0, 5, color.RGBA{}},
		{1, 2, color.RGBA{128, 51, 5, 128}}, {1, 3, color.RGBA{255, 255, 255, 255}},
		{2, 0, color.RGBA{}}, {2, 1, color.RGBA{96, 77, 65, 96}},
	} {
		small := shrunk(picture, c.halvings)
		if got := small.RGBAAt(c.x, 0); got != c.want || small.Rect.Dx() != 8>>c.halvings {
			t.Errorf("halved %d times, pixel %d of %d is %v, not %v", c.halvings, c.x, small.Rect.Dx(), got, c.want)
		}
	}
}
