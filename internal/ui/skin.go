package ui

import (
	"image"
	"math"

	"tunecade/internal/num"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// cacheLimit bounds each of the skin's caches; a full one is emptied.
const cacheLimit = 4096

// faceLimit is lower, since a face keeps its glyphs' pictures and resizing the window makes new faces at every step.
const faceLimit = 128

// skin holds the typeface and white shapes, made at the size in pixels at which they are drawn.
type skin struct {
	fonts  [Display + 1]*opentype.Font
	faces  map[typeface]text.Face
	white  *ebiten.Image
	plates map[plate]*ebiten.Image
	icons  map[iconSize]*ebiten.Image
	prints map[string]string
	widths map[measured]float64
	wraps  map[wrapped][]string
}

// plate is a rounded rectangle, in pixels. With no stroke it is filled.
type plate struct{ radius, stroke, blur int }

func newSkin() skin {
	s := skin{
		faces:  map[typeface]text.Face{},
		plates: map[plate]*ebiten.Image{},
		icons:  map[iconSize]*ebiten.Image{},
		prints: map[string]string{},
		widths: map[measured]float64{},
		wraps:  map[wrapped][]string{},
	}
	for weight, ttf := range [][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Display: gobolditalic.TTF} {
		font, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		s.fonts[weight] = font
	}
	s.white = mask(3, func(Point) float64 { return 1 }).SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	return s
}

// face is an x/image face. The Go fonts have no ligatures or joined scripts for a [text.GoTextFace] to shape,
// and its shaper would be an eighth of the browser's download.
func (s *skin) face(t typeface) text.Face {
	if len(s.faces) > faceLimit {
		clear(s.faces)
	}
	return cached(s.faces, t, func() text.Face {
		face, err := opentype.NewFace(s.fonts[t.weight], &opentype.FaceOptions{Size: t.size, DPI: 72}) // a point is then a pixel
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		return text.NewGoXFace(face)
	})
}

func cached[K comparable, V any](cache map[K]V, key K, build func() V) V {
	value, ok := cache[key]
	if !ok {
		if len(cache) >= cacheLimit {
			clear(cache)
		}
		value = build()
		cache[key] = value
	}
	return value
}

// image is the plate at its smallest: four corners around one pixel.
func (p plate) image() *ebiten.Image {
	corner := max(p.radius, p.stroke)
	middle := float64(corner) + 0.5
	return mask(2*corner+1, func(at Point) float64 {
		x, y := max(0, math.Abs(at.X-middle)-0.5), max(0, math.Abs(at.Y-middle)-0.5)
		depth := float64(corner) - math.Hypot(x, y)
		switch {
		case p.blur > 0:
			t := num.Clamp(depth/float64(p.blur), 0, 1)
			return t * t
		case p.stroke > 0 && x+y > 0:
			return min(depth, float64(p.stroke)-depth) + 0.5
		case p.stroke > 0:
			return 0
		}
		return depth + 0.5
	})
}

// mask makes a white square image whose opacity is cover at the middle of each pixel.
func mask(size int, cover func(Point) float64) *ebiten.Image {
	img := image.NewAlpha(image.Rect(0, 0, size, size))
	for i := range img.Pix {
		img.Pix[i] = uint8(255 * num.Clamp(cover(Point{X: float64(i%size) + 0.5, Y: float64(i/size) + 0.5}), 0, 1))
	}
	return ebiten.NewImageFromImage(img)
}
