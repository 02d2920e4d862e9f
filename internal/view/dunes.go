package view

import (
	"math"

	"tunecade/internal/num"
)

// dunes are a desert at noon.
var dunes = scenery{
	palette: palette{
		zenith: rgb(0x1f9ad6), sky: rgb(0x74d3e6), horizon: rgb(0xfdf2cf), mist: rgb(0xf8dfb4),
		light: rgb(0xffffff), far: rgb(0xdcb39f), near: rgb(0xd9a07c),
	},
	layers: [...]func(landscape){landscape.noon, landscape.pyramids, landscape.oases, landscape.nearDunes, landscape.sand},
	stone:  rgb(0x1d6a9c), lip: rgb(0x5ff0d8),
}

func (l landscape) noon() {
	const rays = 12
	sun := num.V(l.halfWidth*0.52, -205)
	for i := range rays {
		angle := 2*math.Pi*float64(i)/rays + l.seconds*0.03
		l.band(sun, sun, l.light.faded(0.3), sun.Add(polar(angle, 400)), sun.Add(polar(angle+0.17, 400)), tint{})
	}
	l.orb(sun, 48, l.light)
	l.clouds(640, -200, -40, l.light.faded(0.6))
}

func (l landscape) pyramids() {
	scroll := l.travelled * farDrift
	for i, x := range l.slots(380, scroll+130) {
		height := [...]float64{210, 350, 260, 0}[i&3] * (0.85 + 0.15*scatter(i, 60))
		if height == 0 {
			continue
		}
		m := mound{num.V(x, 250-height), height, 2, l.far.towards(l.horizon, 0.15), l.horizon.towards(l.near, 0.25), l.mist}
		l.mound(m, func(down float64) [3]float64 { return [3]float64{-1.1 * down, -0.3 * down, 1.1 * down} })
	}
}

// oases are domes and palms among low dunes.
func (l landscape) oases() {
	colour, scroll := l.near.towards(l.far, 0.7), l.travelled*midDrift
	l.dunes(scroll, 520, 300, 205, l.near.towards(l.mist, 0.45))
	for i, x := range l.slots(900, scroll+330) {
		l.shadedStamp(l.atlas.domes[0], num.V(x, 215), num.V(1.25, 1.25), 0, colour.towards(l.sky, 0.12), colour)
		for j := range 5 {
			size := 0.75 + 0.4*scatter(i, 61+j)
			l.stamp(l.atlas.palm[0], num.V(x+sides[j&1]*(115+24*float64(j)), 228), num.V(sides[j&1]*size, size), 0, colour)
		}
	}
	l.dunes(scroll, 260, 300, 100, l.near.towards(l.mist, 0.55))
}

func (l landscape) nearDunes() {
	l.dunes(l.travelled*nearDrift, 560, landscapeEdge, 135, l.near.towards(l.mist, 0.3))
}

// dunes draws a rank of them, each with a winding crest.
func (l landscape) dunes(scroll, spacing, foot, tallest float64, shadow tint) {
	for i, x := range l.slots(spacing, scroll) {
		height, winding := tallest*(1-0.3*scatter(i, 63)), 0.3+0.3*scatter(i, 64)
		m := mound{num.V(x+spacing*0.4*scatter(i, 65), foot-height), height, 16, shadow, shadow.towards(l.horizon, 0.58), l.mist}
		l.mound(m, func(down float64) [3]float64 {
			return [3]float64{-1.5*down - 1.2*down*down, winding*math.Sin(6*down) + 0.3*down, 1.2*math.Sqrt(down) + 1.9*down}
		})
	}
}

func (l landscape) sand() {
	for at, nearness := range l.weather(44, num.V(-520, 12), 9) {
		at.Y = 150 + at.Y/2
		l.line(at, at.Add(num.V(26*nearness, -1)), 1.6, l.light.faded(0.6*nearness))
	}
}
