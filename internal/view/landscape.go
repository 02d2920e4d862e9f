package view

import (
	"iter"
	"math"

	"tunecade/internal/num"
)

// A landscape is what lies behind a course. It has its own coordinates, with the origin in the middle
// of the picture and 720 units from top to bottom, whatever the zoom. Nothing hangs from its top, and
// its land has no level edge and sinks into mist, so that none of it looks like somewhere to stand.
type landscape struct {
	*canvas
	palette
	halfWidth float64
	travelled float64 // px along the course
	seconds   float64
}

const landscapeEdge = 360

// The share of the course's movement that each layer shows.
const (
	skyDrift  = 0.015
	farDrift  = 0.05
	midDrift  = 0.13
	nearDrift = 0.28
)

// sides are the two signs of a direction.
var sides = [2]float64{1, -1}

// drawLandscape changes from one region to the next as a theatre does: layer after layer sinks away and another rises.
func (f *frame) drawLandscape() {
	const stagger, sinking = 0.14, 150 // share of the change between layers; units
	from, to, progress := f.change()
	colours := from.towards(to.palette, ease(progress))
	world := f.Transform
	stage := Transform{Bounds: world.Bounds, Scale: size(world.Bounds).Y / (2 * landscapeEdge)}
	f.setTransform(stage)
	l := landscape{canvas: f.canvas, palette: colours, halfWidth: f.visible.Max.X, seconds: f.ambient}
	if !f.ReducedMotion {
		l.travelled = world.Centre.X
	}
	l.air()
	for i := range layerCount {
		turn := 2*(progress-stagger*float64(i))/(1-stagger*(layerCount-1)) - 1 // from -1 to 1, and 0 with neither on stage
		shown, gone := from, 1-ease(math.Abs(turn))
		if turn > 0 {
			shown = to
		}
		if !f.ReducedMotion {
			stage.Centre.Y = -sinking * gone * gone
		}
		f.setTransform(stage)
		l.palette = colours.towards(palette{}, gone*gone)
		shown.layers[i](l)
	}
	f.setTransform(world)
}

// air covers the whole picture.
func (l landscape) air() {
	l.wash(-l.halfWidth, l.halfWidth, -landscapeEdge, -100, l.zenith, l.sky)
	l.wash(-l.halfWidth, l.halfWidth, -100, 130, l.sky, l.horizon)
	l.wash(-l.halfWidth, l.halfWidth, 130, 270, l.horizon, l.mist)
	l.wash(-l.halfWidth, l.halfWidth, 270, landscapeEdge, l.mist, l.mist)
}

// own gives a colour that is not in the palette the opacity of the layer.
func (l landscape) own(hex uint32) tint { return rgb(hex).faded(float64(l.light.a)) }

// stars are small and round, unlike sparks. They fade towards y = lowest.
func (l landscape) stars(count int, lowest float64) {
	for i := range count {
		depth := scatter(i, 2)
		at := num.V((2*scatter(i, 1)-1)*l.halfWidth, depth*(lowest+landscapeEdge)-landscapeEdge)
		twinkle := 0.7 + 0.3*math.Sin(l.seconds*2+float64(i))
		l.disc(at, 0.6+0.9*scatter(i, 3), l.light.faded(twinkle*(1-depth*depth)))
	}
}

// orb is a sun or a moon in its halo.
func (l landscape) orb(at num.Vec, radius float64, colour tint) {
	l.disc(at, 1.75*radius, colour.faded(0.09))
	l.disc(at, 1.35*radius, colour.faded(0.15))
	l.disc(at, radius, colour)
}

// clouds drift between two heights.
func (l landscape) clouds(spacing, top, bottom float64, colour tint) {
	for i, x := range l.slots(spacing, l.travelled*skyDrift+l.seconds*4) {
		size := 1.3 + 1.1*scatter(i, 4)
		at := num.V(x+spacing*scatter(i, 7)/2, top+(bottom-top)*scatter(i, 6))
		l.shadedStamp(l.atlas.cloud.at(scatter(i, 5)), at, num.V(size, size), 0, colour, tint{})
	}
}

// weather yields the places of things that blow through the picture at a velocity, each with its nearness, from 0.4 to 1.
func (l landscape) weather(count int, velocity num.Vec, sway float64) iter.Seq2[num.Vec, float64] {
	return func(yield func(num.Vec, float64) bool) {
		field := num.Torus{X: 2*l.halfWidth + 100, Y: 2*landscapeEdge + 100}
		blown := velocity.Scale(l.seconds).Sub(num.V(l.travelled*0.5, 0))
		for i := range count {
			nearness := 0.4 + 0.6*scatter(i, 90)
			at := num.V(scatter(i, 91)*field.X, scatter(i, 92)*field.Y+sway*math.Sin(l.seconds*1.7+float64(i)))
			if !yield(field.Wrap(at.Add(blown.Scale(nearness))).Sub(num.Vec(field).Scale(0.5)), nearness) {
				return
			}
		}
	}
}

// A mound is a hill with a lit face and a shaded one.
type mound struct {
	peak              num.Vec
	height            float64 // down to its foot; negative for a reflection
	strips            int
	left, right, foot tint
}

// mound draws one. Its profile gives, for a share of the way down, how far its left edge, its spine
// and its right edge are from the peak, in heights.
func (l landscape) mound(m mound, profile func(down float64) [3]float64) {
	var above [3]num.Vec
	var leftAbove, rightAbove tint
	way := math.Copysign(1, m.height)
	for strip := range m.strips + 1 {
		down := float64(strip) / float64(m.strips)
		var row [3]num.Vec
		for i, across := range profile(down) {
			row[i] = m.peak.Add(num.V(across*way*m.height, down*m.height))
		}
		left, right := m.left.towards(m.foot, down*down), m.right.towards(m.foot, down*down)
		if strip > 0 {
			l.band(above[0], above[1], leftAbove, row[0], row[1], left)
			l.band(above[1], above[2], rightAbove, row[1], row[2], right)
			l.soften(above[0], row[0], way, leftAbove, left)
			l.soften(above[1], row[1], way, rightAbove, right)
			l.soften(above[2], row[2], -way, rightAbove, right)
		}
		above, leftAbove, rightAbove = row, left, right
	}
}

// land fills from a ridge out to the line y = foot.
func (l landscape) land(scroll float64, ridge func(x float64) float64, foot float64, top, bottom tint) {
	const step = 20
	for _, x := range l.slots(step, scroll) {
		l.slope(num.V(x, ridge(x)), num.V(x+step, ridge(x+step)), foot, top, top, bottom)
	}
}

// slope fills from the line between a and b out to y = foot, and smooths that line.
func (l landscape) slope(a, b num.Vec, foot float64, atA, atB, atFoot tint) {
	q := l.quad(l.flat)
	q[0], q[1], q[2], q[3] = l.vertex(a, atA), l.vertex(b, atB), l.vertex(num.V(b.X, foot), atFoot), l.vertex(num.V(a.X, foot), atFoot)
	l.soften(a, b, -1, atA, atB)
}

// soften fades the edge from a to b out over a pixel: to its right if way is 1, to its left if -1.
func (l landscape) soften(a, b num.Vec, way float64, atA, atB tint) {
	out := turn(b.Sub(a), num.V(0, way)).WithLen(l.pixels(1.2))
	q := l.quad(l.flat)
	q[0], q[1], q[2], q[3] = l.vertex(a, atA), l.vertex(b, atB), l.vertex(b.Add(out), tint{}), l.vertex(a.Add(out), tint{})
}

// slots yields the number and the x of evenly spaced places on a layer that has scrolled,
// from a little before the picture to a little after.
func (l landscape) slots(spacing, scroll float64) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		margin := l.halfWidth + 2*spacing
		for i := floor((scroll - margin) / spacing); float64(i)*spacing < scroll+margin; i++ {
			if !yield(i, float64(i)*spacing-scroll) {
				return
			}
		}
	}
}
