package view

import (
	"image/color"

	"tunecade/internal/num"
)

// Path is a line through the world: a trail, a route or an arc. On a dish it crosses the seam by
// the shortest way.
type Path struct {
	Points []num.Vec
	Colour color.Color
	Dotted bool // a dot on each point, and no line
	End    Mark
}

// Mark is what a [Path] ends in.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	Ring        // it goes on, or ends well
	Cross       // it ends in death
)

// hairline is the width of overlays and paths: thin at any zoom, and no thinner on a dense screen.
func (f *frame) hairline() float64 { return f.pixels(max(1.5, float64(f.Bounds.Dy())/400)) }

// drawPath lays the path's colour over a dark edge, so that it shows on sky and on dish alike.
func (f *frame) drawPath(p Path) {
	colour := tintOf(p.Colour)
	f.tracePath(p, 2.9*f.hairline(), ink.faded(0.8*float64(colour.a)))
	f.tracePath(p, 1.6*f.hairline(), colour)
}

func (f *frame) tracePath(p Path, width float64, t tint) {
	if len(p.Points) == 0 {
		return
	}
	from, shortest := p.Points[0], 3*f.hairline()
	for i, to := range p.Points {
		step := f.way(from, to)
		if step.Within(shortest) && i > 0 && i < len(p.Points)-1 {
			continue
		}
		for at := range f.repeats(from, step.Len()+width) {
			if p.Dotted {
				f.disc(at.Add(step), width*0.6, t)
			} else {
				f.line(at, at.Add(step), width, t)
			}
		}
		from = to
	}
	arm := 5 * f.hairline()
	for at := range f.repeats(from, 2*arm) {
		switch p.End {
		case Ring:
			f.ring(at, arm, width, t)
		case Cross:
			f.line(at.Add(num.V(-arm, -arm)), at.Add(num.V(arm, arm)), width, t)
			f.line(at.Add(num.V(-arm, arm)), at.Add(num.V(arm, -arm)), width, t)
		}
	}
}
