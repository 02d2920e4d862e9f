package view

import (
	"math"

	"tunecade/internal/num"
)

// orbit is space, high over a blue planet.
var orbit = scenery{
	palette: palette{
		zenith: rgb(0x07051a), sky: rgb(0x140a33), horizon: rgb(0x24104f), mist: rgb(0x1a1450),
		light: rgb(0xf2ecff), far: rgb(0x2f6fd0), near: rgb(0x463c86),
	},
	layers: [...]func(landscape){landscape.nebula, landscape.giant, landscape.planet, landscape.stations, landscape.dust},
	stone:  rgb(0xc3c6e0), lip: rgb(0x7dff8a),
}

// nebula is a river of gas across the stars.
func (l landscape) nebula() {
	const step = 40
	scroll := l.travelled * skyDrift
	for i, colour := range [2]tint{l.own(0x7a35d0), l.own(0x1f9fd0)} {
		stream := func(x float64) (middle, half num.Vec, glow tint) {
			along := x + scroll
			middle = num.V(x, -110-170*x/max(l.halfWidth, 640)+90*(rolling(along/210, 110+i)-0.5))
			half = num.V(0, (150-85*float64(i))*(0.6+0.5*rolling(along/130, 112+i)))
			return middle, half, colour.faded(0.14 + 0.3*rolling(along/170, 114+i))
		}
		for _, x := range l.slots(step, scroll) {
			a, halfA, glowA := stream(x)
			b, halfB, glowB := stream(x + step)
			for _, side := range sides {
				q := l.quad(l.flat)
				q[0], q[1], q[2], q[3] = l.vertex(a, glowA), l.vertex(b, glowB), l.vertex(b.Add(halfB.Scale(side)), tint{}), l.vertex(a.Add(halfA.Scale(side)), tint{})
			}
		}
	}
	l.stars(190, 330)
}

// giant is a ringed planet.
func (l landscape) giant() {
	l.stamp(l.atlas.giant[0], num.V(l.halfWidth*0.5, -150), num.V(2.1, 2.1), -0.35, l.own(0x7a68c0))
}

// planet turns below, with clouds along its lines of latitude.
func (l landscape) planet() {
	const radius, top, step = 1500, 50, 32
	centre := num.V(-l.halfWidth*0.25, top+radius)
	glow := l.far.towards(l.own(0x8ff0ff), 0.7)
	shells := [...]struct {
		height float64
		colour tint
	}{{110, tint{}}, {35, l.far.faded(0.3)}, {-10, glow.towards(l.far, 0.45)}, {-45, l.far}, {-120, l.far.towards(l.mist, 0.45)}, {-330, l.mist}}
	at := func(along, height float64) num.Vec { return centre.Add(polar(along/radius-math.Pi/2, radius+height)) }
	for along := -960.0; along < 1088; along += step {
		for i, inner := range shells[1:] {
			outer := shells[i]
			l.band(at(along, outer.height), at(along+step, outer.height), outer.colour, at(along, inner.height), at(along+step, inner.height), inner.colour)
		}
	}
	for i, along := range l.slots(85, l.travelled*farDrift+l.seconds*6) {
		depth := scatter(i, 116)
		along += l.halfWidth * 0.25
		l.stamp(l.atlas.cloud.at(scatter(i, 117)), at(along, -22-170*depth), num.V(1+depth, 0.3+0.5*depth), along/radius, l.light.faded(0.3-0.22*depth))
	}
}

// stations are seen against the planet's air, low down and faint, where nothing on the course floats.
func (l landscape) stations() {
	for i, x := range l.slots(640, l.travelled*midDrift*0.7+330) {
		size := 0.5 + 0.4*scatter(i, 118)
		l.stamp(l.atlas.station[0], num.V(x, 135+110*scatter(i, 119)), num.V(size, size), 0.6+0.03*l.seconds+float64(i), l.near.towards(l.light, 0.4).faded(0.45))
	}
}

func (l landscape) dust() {
	for at, nearness := range l.weather(24, num.V(-420, 0), 0) {
		l.line(at, at.Add(num.V(46*nearness, 0)), 1.2, l.light.faded(0.22*nearness))
	}
}
