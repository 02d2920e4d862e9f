package view

import (
	"math"

	"tunecade/internal/num"
)

// band fills the quad between an edge from a to b and one from p to q, shading from one to the other.
func (c *canvas) band(a, b num.Vec, from tint, p, q num.Vec, to tint) {
	v := c.quad(c.flat)
	v[0], v[1], v[2], v[3] = c.vertex(a, from), c.vertex(b, from), c.vertex(q, to), c.vertex(p, to)
}

// wash fills a rectangle, shading from the colour at y0 to the colour at y1.
func (c *canvas) wash(x0, x1, y0, y1 float64, from, to tint) {
	c.band(num.V(x0, y0), num.V(x1, y0), from, num.V(x0, y1), num.V(x1, y1), to)
}

// surround fills all of the picture that is outside a box.
func (c *canvas) surround(b num.Box, t tint) {
	v := c.visible
	b = num.Box{Min: v.Nearest(b.Min), Max: v.Nearest(b.Max)}
	c.wash(v.Min.X, v.Max.X, v.Min.Y, b.Min.Y, t, t)
	c.wash(v.Min.X, v.Max.X, b.Max.Y, v.Max.Y, t, t)
	c.wash(v.Min.X, b.Min.X, b.Min.Y, b.Max.Y, t, t)
	c.wash(b.Max.X, v.Max.X, b.Min.Y, b.Max.Y, t, t)
}

// outline draws the edge of a box.
func (c *canvas) outline(b num.Box, width float64, t tint) {
	half, previous := b.Size().Scale(0.5), num.V(b.Min.X, b.Max.Y)
	for _, corner := range corners {
		next := b.Centre().Add(num.V(corner.X*half.X, corner.Y*half.Y))
		c.line(previous, next, width, t)
		previous = next
	}
}

// capsule paints all within radius of the line from a to b but further than hole from it.
// The edge fades over blur, or over one pixel if that is more.
func (c *canvas) capsule(a, b num.Vec, radius, hole, blur float64, t tint) {
	blur = max(blur, c.pixels(1.5))
	middle, half := a.Lerp(b, 0.5), b.Sub(a).Len()/2
	width := radius + blur/2
	if !c.shows(middle, half+width) {
		return
	}
	along := num.V(1, 0)
	if half > 0 {
		along = b.Sub(middle).Scale(1 / half)
	}
	q := c.quad(c.shape)
	for i, corner := range corners {
		x, y := corner.X*(half+width), corner.Y*width
		v := c.vertex(middle.Add(turn(num.V(x, y), along)), t)
		v.SrcX, v.SrcY = float32(x), float32(y)
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(half), float32(radius), float32(hole), float32(blur)
		q[i] = v
	}
}

// corners go round a square about the origin.
var corners = [4]num.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

// turn rotates v as far as the unit vector heading is rotated from the x axis.
func turn(v, heading num.Vec) num.Vec {
	return num.V(v.X*heading.X-v.Y*heading.Y, v.X*heading.Y+v.Y*heading.X)
}

// noHole is a hole's radius so far below zero that no blur reaches the middle.
const noHole = -1e6

func (c *canvas) line(a, b num.Vec, width float64, t tint) { c.capsule(a, b, width/2, noHole, 0, t) }

func (c *canvas) disc(at num.Vec, radius float64, t tint) { c.capsule(at, at, radius, noHole, 0, t) }

func (c *canvas) ring(at num.Vec, radius, width float64, t tint) {
	c.capsule(at, at, radius+width/2, radius-width/2, 0, t)
}

// arc is part of a ring, between two angles.
func (c *canvas) arc(at num.Vec, radius, from, to, width float64, t tint) {
	steps := math.Ceil((to - from) * 8)
	for i := range int(steps) {
		a, b := from+(to-from)*float64(i)/steps, from+(to-from)*float64(i+1)/steps
		c.line(at.Add(polar(a, radius)), at.Add(polar(b, radius)), width, t)
	}
}

// arrow points from a to b.
func (c *canvas) arrow(a, b num.Vec, width float64, t tint) {
	c.line(a, b, width, t)
	if length := b.Sub(a).Len(); length > 0 {
		back := a.Sub(b).Scale(min(4*width/length, 0.5))
		c.line(b, b.Add(turn(back, polar(0.5, 1))), width, t)
		c.line(b, b.Add(turn(back, polar(-0.5, 1))), width, t)
	}
}
