package view

import (
	"image"
	"image/color"
	"math"

	"tunecade/internal/num"
)

func at(img *image.RGBA, p num.Vec) color.RGBA { return img.RGBAAt(floor(p.X), floor(p.Y)) }

func differ(a, b color.RGBA) bool {
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return gap(a.R, b.R)+gap(a.G, b.G)+gap(a.B, b.B) > 40
}

func isBlack(c color.RGBA) bool { return max(c.R, c.G, c.B) < 40 }
func isRed(c color.RGBA) bool   { return c.R > 150 && c.G < 80 && c.B < 120 }

// changes returns the smallest rectangle that holds every clear difference between two pictures.
func changes(a, b *image.RGBA) image.Rectangle {
	var changed image.Rectangle
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if differ(a.RGBAAt(x, y), b.RGBAAt(x, y)) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}

// share returns how much of a box has colours that match.
func share(img *image.RGBA, box num.Box, matches func(color.RGBA) bool) float64 {
	var all, matching float64
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if all++; matches(at(img, num.V(x, y))) {
				matching++
			}
		}
	}
	return matching / all
}

// spikesRound counts the separate marks that a picture adds to its background on a circle.
func spikesRound(img, background *image.RGBA, centre num.Vec, radius float64) int {
	const steps = 360
	marked := func(step int) bool {
		p := centre.Add(polar(2*math.Pi*float64(step)/steps, radius))
		return differ(at(img, p), at(background, p))
	}
	count := 0
	for step := range steps {
		if marked(step) && !marked(step-1) && !marked(step-2) && !marked(step-3) {
			count++
		}
	}
	return count
}

// near reports whether each edge of a rectangle is within slack pixels of a box's.
func near(got image.Rectangle, want num.Box, slack float64) bool {
	return max(math.Abs(float64(got.Min.X)-want.Min.X), math.Abs(float64(got.Min.Y)-want.Min.Y),
		math.Abs(float64(got.Max.X)-want.Max.X), math.Abs(float64(got.Max.Y)-want.Max.Y)) <= slack
}

func around(centre num.Vec, radius float64) num.Box {
	return num.Box{Min: centre, Max: centre}.Inset(num.V(-radius, -radius))
}
