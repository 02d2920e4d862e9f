package view

import (
	"math"

	"tunecade/internal/num"
	"tunecade/systems/runner"
)

// A zoneLook shows what sort a zone is: by its colour, by the mark that fills it, and by how the marks move.
type zoneLook struct {
	colour tint
	flow   num.Vec // px/s
	mark   func(c *canvas, at num.Vec, size float64, colour tint)
}

var (
	lightZone = zoneLook{rgb(0xb98cff), num.V(0, -45), (*canvas).markBubbles}
	heavyZone = zoneLook{rgb(0x6f8cff), num.V(0, 260), (*canvas).markWeight}
	fastZone  = zoneLook{rgb(0xff9f38), num.V(420, 0), (*canvas).markFast}
	slowZone  = zoneLook{rgb(0x3ce0c8), num.V(-25, 0), (*canvas).markWaves}
	otherZone = zoneLook{rgb(0xd8e0f0), num.Vec{}, (*canvas).markSliders}
)

// lookOfZone goes by which the zone at x changes more, the pace or gravity.
func (f *frame) lookOfZone(x float64) *zoneLook {
	outside, inside, clock := f.world.Tuning, runner.TuningAt(f.world, x), f.timeAt(x)
	pace := math.Log(inside.Pace.Minimum.At(clock) / outside.Pace.Minimum.At(clock))
	gravity := math.Log(inside.Jump.Gravity / outside.Jump.Gravity)
	switch {
	case pace > math.Abs(gravity):
		return &fastZone
	case -pace > math.Abs(gravity):
		return &slowZone
	case gravity < 0:
		return &lightZone
	case gravity > 0:
		return &heavyZone
	}
	return &otherZone
}

// drawZone is a veil between two dotted borders. It has no solid edge, since it stops nothing.
func (f *frame) drawZone(p piece) {
	const fringe = 110 // px over which a border's glow fades
	look, seen := f.lookOfZone(p.box.Min.X), f.visible
	left, right := p.box.Min.X, p.box.Max.X
	veil, bright := look.colour.towards(ink, 0.72).faded(0.34), look.colour.faded(0.5)
	inset := min(fringe, (right-left)/2)
	strip := func(from, to float64, atFrom, atTo tint) {
		f.band(num.V(from, seen.Min.Y), num.V(from, seen.Max.Y), atFrom, num.V(to, seen.Min.Y), num.V(to, seen.Max.Y), atTo)
	}
	strip(left, left+inset, bright, veil)
	strip(max(left+inset, min(seen.Min.X, right-inset)), min(right-inset, max(seen.Max.X, left+inset)), veil, veil)
	strip(right-inset, right, veil, bright)

	spacing, flown := max(170, f.pixels(40)), look.flow.Scale(f.ambient)
	for row := floor((seen.Min.Y-flown.Y)/spacing) - 1; float64(row)*spacing+flown.Y < seen.Max.Y+spacing; row++ {
		start := flown.X + spacing*0.5*float64(row&1)
		for column := floor((max(left, seen.Min.X) - start) / spacing); start+float64(column-1)*spacing < min(right, seen.Max.X); column++ {
			at := num.V(start+float64(column)*spacing, float64(row)*spacing+flown.Y)
			size := ease(min(at.X-left, right-at.X) / 70)
			if size > 0.1 {
				look.mark(f.canvas, at, size*1.2, look.colour.towards(white, 0.45).faded(0.28)) // faint, or they would pass for things
			}
		}
	}
	dots := max(26, f.pixels(8))
	for row := floor(seen.Min.Y / dots); float64(row)*dots < seen.Max.Y; row++ {
		f.disc(num.V(left, float64(row)*dots), 3.5, look.colour.towards(white, 0.6))
		f.disc(num.V(right, float64(row)*dots), 3.5, look.colour.towards(white, 0.6))
	}
}

func (c *canvas) markBubbles(at num.Vec, size float64, colour tint) {
	c.ring(at.Add(num.V(-6, 7).Scale(size)), 13*size, 3.5*size, colour)
	c.ring(at.Add(num.V(14, -9).Scale(size)), 7*size, 3*size, colour)
	c.ring(at.Add(num.V(-3, -19).Scale(size)), 4*size, 2.5*size, colour)
}

func (c *canvas) markWeight(at num.Vec, size float64, colour tint) {
	corner := func(x, y float64) num.Vec { return at.Add(num.V(x, y).Scale(size)) }
	c.ring(corner(0, -15), 5.5*size, 3*size, colour)
	c.stroke(4*size, colour, corner(-11, -7), corner(11, -7), corner(18, 18), corner(-18, 18), corner(-11, -7))
}

func (c *canvas) markFast(at num.Vec, size float64, colour tint) {
	for _, ahead := range [2]float64{0, 18} {
		a, tip, b := chevron(at.Add(num.V(ahead*size, 0)), num.V(14*size, 0))
		c.stroke(5*size, colour, a, tip, b)
	}
}

func (c *canvas) markWaves(at num.Vec, size float64, colour tint) {
	for _, y := range [2]float64{-8, 8} {
		var wave [7]num.Vec
		for i := range wave {
			wave[i] = at.Add(num.V(7*float64(i-3), y+5*math.Sin(float64(i)*math.Pi/3)).Scale(size))
		}
		c.stroke(4*size, colour, wave[:]...)
	}
}

// markSliders stands for any other change of tuning.
func (c *canvas) markSliders(at num.Vec, size float64, colour tint) {
	for i, knob := range [3]float64{-8, 9, -2} {
		middle := at.Add(num.V(0, 13*float64(i-1)*size))
		c.line(middle.Sub(num.V(19*size, 0)), middle.Add(num.V(19*size, 0)), 2.5*size, colour)
		c.disc(middle.Add(num.V(knob*size, 0)), 5*size, colour)
	}
}
