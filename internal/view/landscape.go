package view

import (
	"iter"
	"math"

	"tunecade/internal/num"
)

// A landscape is what lies behind a course: a sky between two horizons, with three layers of land
// rising from the floor and three hanging from the ceiling. It has its own coordinates, with the
// origin in the middle of the picture and 720 units from top to bottom, whatever the zoom.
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
	cloudDrift = 0.02
	farDrift   = 0.05
	midDrift   = 0.14
	nearDrift  = 0.32
)

// sides are the signs of y on the floor's side and on the ceiling's.
var sides = [2]float64{1, -1}

func (c *canvas) drawLandscape(p palette, travelled, seconds float64) {
	world := c.Transform
	c.setTransform(Transform{Bounds: world.Bounds, Scale: size(world.Bounds).Y / (2 * landscapeEdge)})
	l := landscape{c, p, c.pixels(float64(world.Bounds.Dx()) / 2), travelled, seconds}
	l.sky()
	l.mountains()
	l.hills()
	l.forest()
	c.setTransform(world)
}

func (l landscape) sky() {
	const lowestValley = 248
	const bands = 8
	colour := func(y float64) tint { return l.horizon.towards(l.zenith, 0.8*ease(y/(1.3*lowestValley))) }
	for _, side := range sides {
		for y := 0.0; y < lowestValley; y += lowestValley / bands {
			next := y + lowestValley/bands
			l.wash(-l.halfWidth, l.halfWidth, side*y, side*next, colour(y), colour(next))
		}
	}
	for i := range 110 {
		at := num.V((2*scatter(i, 1)-1)*l.halfWidth, (2*scatter(i, 2)-1)*lowestValley)
		twinkle := 0.7 + 0.3*math.Sin(l.seconds*2+float64(i))
		l.disc(at, 0.6+scatter(i, 3), l.sun.faded(l.stars*twinkle*ease(math.Abs(at.Y)/110+0.25)))
	}
	sun := num.V(l.halfWidth*0.34, 0)
	l.disc(sun, 124, l.sun.faded(0.1))
	l.disc(sun, 94, l.sun.faded(0.16))
	l.disc(sun, 68, l.sun.faded(0.92))
	for i, x := range l.slots(230, l.travelled*cloudDrift+l.seconds*4) {
		size := 0.9 + 0.7*scatter(i, 4)
		l.stamp(l.atlas.cloud.at(scatter(i, 5)), num.V(x, 210*scatter(i, 6)-105), num.V(size*1.2, size), 0, l.horizon.towards(l.sun, 0.6).faded(0.5))
	}
}

// mountains stand in two ranks, the further one taller and lost in haze.
func (l landscape) mountains() {
	for rank, haze := range [2]float64{0.36, 0} {
		for s, side := range sides {
			salt := 10 + 10*rank + 5*s
			for i, x := range l.slots(250, l.travelled*farDrift*(0.7+0.3*float64(rank))+float64(77*salt)) {
				height := 205 - 32*float64(rank) - 95*scatter(i, salt)
				l.mountain(x+110*scatter(i, salt+1), height, side, l.far.towards(l.horizon, haze), i*64+salt)
			}
		}
	}
}

// mountain has a shoulder on each flank, a face in the sun, and snow if it is tall.
func (l landscape) mountain(x, height, side float64, shadow tint, seed int) {
	const foot, snowLine = 272, 135
	lit, mist := shadow.towards(l.horizon, 0.24), l.far.towards(l.horizon, 0.2)
	// A place on it is given in heights: across from the peak, and down.
	at := func(across, down float64) num.Vec { return num.V(x+across*height, side*(foot-height*(1-down))) }
	peak, knee := at(0, 0), at(-0.04-0.1*scatter(seed, 1), 0.42)
	left, right := at(-0.36-0.14*scatter(seed, 2), 0.42), at(0.36+0.14*scatter(seed, 3), 0.42)
	shadowBelow, litBelow := shadow.towards(mist, 0.3), lit.towards(mist, 0.3)
	l.slope(at(-1.55, 1), left, side*foot, mist, shadowBelow, mist)
	l.slope(left, peak, side*foot, shadowBelow, shadow, mist)
	l.slope(peak, right, side*foot, shadow.towards(lit, 0.3), shadowBelow, mist)
	l.slope(right, at(1.55, 1), side*foot, shadowBelow, mist, mist)
	l.band(peak, peak, lit, knee, right, litBelow)
	l.band(knee, right, litBelow, at(0.34, 1), at(1.55, 1), mist)
	l.soften(peak, knee, side, lit, litBelow)
	l.soften(knee, at(0.34, 1), side, litBelow, mist)
	if height < snowLine {
		return
	}
	for i, flank := range [2]num.Vec{left, right} {
		snow := shadow.towards(l.sun, 0.3+0.32*float64(i))
		notch := peak.Lerp(flank.Lerp(knee, 0.55), 0.42)
		rim := [4]num.Vec{peak, peak.Lerp(flank, 0.56), notch, peak.Lerp(knee, 0.66)}
		l.band(rim[0], rim[1], snow, rim[3], rim[2], snow)
		for j, from := range rim {
			l.soften(from, rim[(j+1)%len(rim)], side*sides[i], snow, snow)
		}
	}
}

// hills carry ruins.
func (l landscape) hills() {
	colour := l.far.towards(l.near, 0.5)
	scroll := l.travelled * midDrift
	for s, side := range sides {
		ridge := func(x float64) float64 {
			return side * (245 - 56*rolling((x+scroll)/260, 40+s) - 9*rolling((x+scroll)/70, 42+s))
		}
		for i, x := range l.slots(430, scroll+float64(215*s)) {
			x += 200 * scatter(i, 44+s)
			l.stamp(l.atlas.ruin.at(float64(i+2*s)/4), num.V(x, ridge(x)+side*3), num.V(0.72, side*0.72), 0, colour)
		}
		l.land(scroll, ridge, side*330, colour, colour.towards(l.horizon, 0.24))
	}
}

func (l landscape) forest() {
	scroll := l.travelled * nearDrift
	for s, side := range sides {
		ridge := func(x float64) float64 { return side * (322 - 48*rolling((x+scroll)/310, 50+s)) }
		for i, x := range l.slots(24, scroll) {
			if thickness := rolling(float64(i)/7, 52+s); thickness > 0.25+0.4*scatter(i, 54) {
				size := 0.3 + 0.3*thickness + 0.22*scatter(i, 55)
				l.stamp(l.atlas.tree.at(scatter(i, 56)), num.V(x, ridge(x)+side*8), num.V(size, side*size), 0, l.near)
			}
		}
		l.land(scroll, ridge, side*landscapeEdge, l.near, l.near.towards(l.far, 0.45))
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
	l.soften(a, b, -math.Copysign(1, foot), atA, atB)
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
