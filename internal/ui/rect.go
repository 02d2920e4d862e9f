package ui

import (
	"image"
	"math"

	"tunecade/internal/num"
)

// Point is a position or an offset in logical units.
type Point = num.Vec

// Rect is a rectangle in logical units. Layout is done by cutting strips off one.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect is the part of r inside s.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Inset shrinks r by d on every side; a negative d grows it.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Pad shrinks r by x at the left and right, and by y at the top and bottom.
func (r Rect) Pad(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Moved is r shifted by x and y.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Centred is a w by h rectangle in the middle of r.
func (r Rect) Centred(w, h float64) Rect { return Around(r.Centre(), w, h) }

// Around is a w by h rectangle whose middle is p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Within moves r as little as will put it inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop removes a strip of height h from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = min(h, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip of height h from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip of width w from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = min(w, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip of width w from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column is the ith of n equal columns of r, with gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Pixels is r in device pixels.
func (u *UI) Pixels(r Rect) image.Rectangle {
	return image.Rect(u.px(r.X), u.px(r.Y), u.px(r.Right()), u.px(r.Bottom()))
}

func (u *UI) px(length float64) int { return int(math.Round(length * u.scale)) }

// logical converts a position that Ebitengine reports.
func (u *UI) logical(x, y float64) Point {
	x, y = u.fromGame.Apply(x, y)
	return Point{X: x / u.scale, Y: y / u.scale}
}
