package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/num"
)

// The motifs lie on the bottom of a dish, one to a square. They are faint and out of focus, with no outline,
// and none has a nucleus, a point or a direction, so that none is taken for a cell, a thorn or a current.

// drawSpeck floats the pond's dust.
func (f *frame) drawSpeck(s square, etch tint) {
	at, size := s.spot(1).Add(polar(f.ambient*0.2+7*s.chance(3), 18)), s.chance(5)
	if s.chance(4) < 0.7 {
		f.capsule(at, at.Add(polar(20*size+f.ambient*0.1, 16+30*size)), 4+3*size, noHole, 11, etch)
	}
}

// drawCaustic is the net of light that ripples cast.
func (f *frame) drawCaustic(s square, etch tint) {
	knot := func(s square) num.Vec { return s.spot(0.6).Add(polar(f.ambient*0.5+7*s.chance(3), 14)) }
	from := knot(s)
	for i, to := range [...]num.Vec{knot(s.beside(1, 0)), knot(s.beside(0, 1))} {
		way := to.Sub(from)
		f.wisp(from, turn(way, polar(1.6*s.chance(4+i)-0.8, 0.5)), way, 4, 15, 15, etch.faded(0.5+0.5*s.chance(6+i)))
	}
}

// drawCrack is dried mud.
func (f *frame) drawCrack(s square, etch tint) {
	from := s.spot(0.7)
	for i, next := range [...]square{s.beside(1, 0), s.beside(0, 1)} {
		if s.chance(7+i) < 0.3 {
			continue
		}
		to := next.spot(0.7)
		kink := from.Lerp(to, 0.3+0.4*s.chance(3+i)).Add(polar(7*s.chance(5+i), 24))
		f.capsule(from, kink, 1.2, noHole, 3, etch)
		f.capsule(kink, to, 1.2, noHole, 3, etch)
	}
}

// drawWeed is a swaying tuft.
func (f *frame) drawWeed(s square, etch tint) {
	if s.chance(3) > 0.6 {
		return
	}
	root := s.spot(1).Add(num.V(0, 50))
	for blade := range 4 {
		lean, length := -2.1+0.35*float64(blade), 70+60*s.chance(4+blade)
		sway := 0.3 * math.Sin(f.ambient*0.8+7*s.chance(8)+0.7*float64(blade))
		f.wisp(root, polar(lean-sway, length/2), polar(1.3*lean+0.47+sway, length), 4, 15, 3, etch)
	}
}

// drawFern is a frond.
func (f *frame) drawFern(s square, etch tint) {
	const pairs = 5
	if s.chance(3) > 0.5 {
		return
	}
	stem := polar(7*s.chance(4)+0.08*math.Sin(f.ambient*0.6+7*s.chance(5)), 110+50*s.chance(6))
	root := s.spot(0.6).Sub(stem.Scale(0.5))
	f.wisp(root, stem.Scale(0.5), stem, 1, 7, 3, etch)
	for i := range 2 * pairs {
		along := (float64(i) + 1.5) / (2*pairs + 2)
		leaf := turn(stem, polar(float64(i%2*2-1)*0.95, 0.38-0.28*along))
		f.wisp(root.Add(stem.Scale(along)), turn(leaf, polar(float64(i%2*2-1)*0.3, 0.5)), leaf, 2, 8, 15, etch)
	}
}

// drawCurl is a slowly turning coil of mist.
func (f *frame) drawCurl(s square, etch tint) {
	const quarters = 5
	if s.chance(3) > 0.36 {
		return
	}
	centre, hand := s.spot(0.8), math.Copysign(1, s.chance(4)-0.5)
	arm := polar(7*s.chance(5)+0.1*hand*f.ambient, 50+45*s.chance(6))
	for i := range quarters {
		next, width := num.V(-hand*arm.Y, hand*arm.X).Scale(0.72), 13*math.Sin(math.Pi*float64(i)/quarters)
		f.wisp(centre.Add(arm), next, next.Sub(arm), 4, 2+width, 2+13*math.Sin(math.Pi*float64(i+1)/quarters), etch)
		arm = next
	}
}

// drawRipples is ridges in sand, which run on from square to square.
func (f *frame) drawRipples(s square, etch tint) {
	crest := func(s square, ridge int) num.Vec {
		return s.corner().Add(num.V(s.size.X*(0.4*s.chance(1)+(0.5+0.12*s.chance(2+ridge))*float64(ridge)), 0))
	}
	for ridge := range 2 {
		from := crest(s, ridge)
		way := crest(s.beside(0, 1), ridge).Sub(from)
		bow := float64(s.number()%2*2-1) * (34 + 6*math.Sin(0.6*f.ambient+7*s.chance(4)))
		f.wisp(from, way.Scale(0.5).Add(num.V(bow, 0)), way, 4, 11, 11, etch)
	}
}

// drawGlints twinkles in deep water.
func (f *frame) drawGlints(s square, etch tint) {
	for i := range 7 {
		at := s.corner().Add(num.V(s.chance(10+i)*s.size.X, s.chance(20+i)*s.size.Y)).Add(polar(f.ambient*0.15+float64(i), 12))
		f.capsule(at, at, 0.7+s.chance(40+i), noHole, 4, etch.faded(0.6+0.4*math.Sin(f.ambient*1.3+40*s.chance(30+i))))
	}
}

// wisp is a blurred curve in a number of pieces. It sets out from a point towards lead and ends at end, both
// measured from that point, and its width goes from one figure to another.
func (c *canvas) wisp(from, lead, end num.Vec, pieces int, first, last float64, t tint) {
	if !c.shows(from.Add(end.Scale(0.5)), end.Len()*0.75+first+last) {
		return
	}
	edge := func(piece int) (left, right ebiten.Vertex) {
		along := float64(piece) / float64(pieces)
		near, far := lead.Scale(along), lead.Lerp(end, along)
		at, heading := from.Add(near.Lerp(far, along)), far.Sub(near).WithLen(num.Lerp(first, last, along)/2)
		left = c.vertex(at.Add(num.V(heading.Y, -heading.X)), t)
		left.Custom1, left.Custom2, left.Custom3 = 0.6, noHole, 0.8 // a capsule's cross section, a unit to each side
		right = left
		right.DstX -= float32(2 * heading.Y * c.Scale)
		right.DstY += float32(2 * heading.X * c.Scale)
		left.SrcY, right.SrcY = -1, 1
		return left, right
	}
	left, right := edge(0)
	for piece := range pieces {
		q := c.quad(c.shape)
		q[0], q[1] = left, right
		left, right = edge(piece + 1)
		q[2], q[3] = right, left
	}
}
