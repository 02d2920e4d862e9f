package art

import (
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"
)

// The inks. Red belongs to what kills and to nothing else.
const (
	ink     = "#140f2b"
	white   = "#ffffff"
	cream   = "#fff6e4"
	shade   = "#b9b4d9"
	amber   = "#ffb52e"
	ochre   = "#d9771c"
	cyan    = "#5df2ff"
	red     = "#ff2d55"
	darkRed = "#a80f3f"
	blush   = "#ff9fae"
	steel   = "#e6ebf7"
	iron    = "#3b3560"
)

// outline is the width, in world pixels, of the dark line that lifts a figure off any sky.
const outline = 1.7

type point = gg.Point

func pt(x, y float64) point { return point{X: x, Y: y} }

// reach returns the point at a distance from p. Angles are degrees: 0 is down, 90 is forwards.
func reach(p point, degrees, distance float64) point {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return pt(p.X+sin*distance, p.Y+cos*distance)
}

// A pen paints in world pixels, with the sprite's anchor at the origin. Its shape methods
// chain into one that applies ink: p.disc(at, 3).fill(red).
type pen struct {
	*gg.Context
	scale float64
}

func (p pen) disc(at point, radius float64) pen { return p.oval(at, radius, radius) }

func (p pen) oval(at point, rx, ry float64) pen {
	p.DrawEllipse(at.X, at.Y, rx, ry)
	return p
}

func (p pen) box(x, y, width, height, corner float64) pen {
	p.DrawRoundedRectangle(x, y, width, height, corner)
	return p
}

// path joins x, y pairs with straight lines.
func (p pen) path(xy ...float64) pen {
	p.NewSubPath()
	for i := 0; i < len(xy); i += 2 {
		p.LineTo(xy[i], xy[i+1])
	}
	return p
}

func (p pen) polygon(xy ...float64) pen {
	p.path(xy...).ClosePath()
	return p
}

// curves starts at x, y and follows quadratic curves, each a control point and an end point.
func (p pen) curves(x, y float64, xy ...float64) pen {
	p.MoveTo(x, y)
	for i := 0; i < len(xy); i += 4 {
		p.QuadraticTo(xy[i], xy[i+1], xy[i+2], xy[i+3])
	}
	return p
}

func (p pen) fill(colour string) {
	p.SetHexColor(colour)
	p.Fill()
}

// grey fills with a brightness from 0 to 1, for sprites that the renderer tints.
func (p pen) grey(brightness float64) {
	p.SetColor(color.Gray{Y: uint8(brightness * 255)})
	p.Fill()
}

func (p pen) stroke(colour string, width float64) {
	p.SetHexColor(colour)
	p.SetLineWidth(width * p.scale)
	p.Stroke()
}

// solid fills a shape and outlines it.
func (p pen) solid(colour string) {
	p.SetHexColor(ink)
	p.SetLineWidth(2 * outline * p.scale)
	p.StrokePreserve()
	p.fill(colour)
}

// limb is an outlined, jointed stroke.
func (p pen) limb(colour string, width float64, joints ...point) {
	var xy []float64
	for _, j := range joints {
		xy = append(xy, j.X, j.Y)
	}
	p.path(xy...).stroke(ink, width+2*outline)
	p.path(xy...).stroke(colour, width)
}

// within paints only inside the current shape.
func (p pen) within(paint func()) {
	p.Clip()
	paint()
	p.ResetClip()
}

// turned paints with the origin moved to a point and turned clockwise.
func (p pen) turned(at point, degrees float64, paint func()) {
	p.Push()
	p.Translate(at.X, at.Y)
	p.Rotate(gg.Radians(degrees))
	paint()
	p.Pop()
}

// wave is a sine with a period of 1.
func wave(t float64) float64 { return math.Sin(2 * math.Pi * t) }
