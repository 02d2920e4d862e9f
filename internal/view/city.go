package view

import (
	"math"

	"tunecade/internal/num"
)

// city is a skyline on a wet night.
var city = scenery{
	palette: palette{
		zenith: rgb(0x0b1038), sky: rgb(0x222b7a), horizon: rgb(0x8a55c0), mist: rgb(0x4a3f9e),
		light: rgb(0xe4ecff), far: rgb(0x4d42a0), near: rgb(0x332e80),
	},
	layers: [...]func(landscape){
		landscape.searchlights,
		func(l landscape) { l.skyline(0, farDrift) },
		func(l landscape) { l.skyline(1, midDrift) },
		func(l landscape) { l.skyline(2, nearDrift) },
		landscape.rain,
	},
	stone: rgb(0x6d7f9f), lip: rgb(0xe8ff5a),
}

func (l landscape) searchlights() {
	moon := num.V(-l.halfWidth*0.3, -195)
	l.orb(moon, 52, l.light.towards(l.sky, 0.2))
	for i := range 5 {
		l.disc(moon.Add(polar(2.4*float64(i), 14+6*float64(i))), 12-1.6*float64(i), l.sky.faded(0.16))
	}
	l.clouds(420, -290, -120, l.horizon.faded(0.5))
	for _, x := range l.slots(1700, l.travelled*skyDrift+l.seconds*9-380) {
		l.stamp(l.atlas.airship[0], num.V(x, -170+5*math.Sin(l.seconds/2)), num.V(1.2, 1.2), 0, l.far)
	}
	for i, x := range l.slots(560, l.travelled*farDrift) {
		lamp, angle := num.V(x+140, 200), 0.5*math.Sin(l.seconds*0.45+2.2*float64(i)+0.8)-math.Pi/2
		tip := lamp.Add(polar(angle, 600))
		for _, side := range sides {
			q := l.quad(l.flat)
			q[0], q[1] = l.vertex(lamp, l.light.faded(0.3)), l.vertex(tip, l.light.faded(0.04))
			q[2], q[3] = l.vertex(tip.Add(polar(angle+side*math.Pi/2, 55)), tint{}), l.vertex(lamp.Add(num.V(4*side, 0)), tint{})
		}
	}
}

// skyline is one of three ranks of towers, from the tallest and palest at the back. No roof is flat.
func (l landscape) skyline(rank int, drift float64) {
	near, salt := float64(rank)/2, 100+10*rank
	colour, foot := l.far.towards(l.near, near), 280+80*near
	spacing := 62 + 50*near
	for i, x := range l.slots(spacing, l.travelled*drift) {
		width := spacing * (0.55 + 0.35*scatter(i, salt))
		top := 130 + 135*near - (270-110*near)*scatter(i, salt+1)*(0.35+0.65*rolling(float64(i)/4, salt+2))
		left, right, middle := num.V(x, top), num.V(x+width, top), num.V(x+width/2, top)
		switch style := scatter(i, salt+3); {
		case style < 0.3:
			left.Y -= 0.45 * width
		case style < 0.55:
			right.Y -= 0.3 * width
		default: // a crown and a mast
			crown := middle.Sub(num.V(0, 0.4*width))
			l.band(left, right, colour, crown.Sub(num.V(0.14*width, 0)), crown.Add(num.V(0.14*width, 0)), colour)
			l.wash(middle.X-1.5, middle.X+1.5, crown.Y-style*0.7*width, crown.Y, colour.faded(0.4), colour)
		}
		l.slope(left, right, foot, colour, colour, l.mist)
		l.windows(num.Box{Min: num.V(x, top), Max: num.V(x+width, foot)}, near, i*64+salt)
	}
}

// windows lights some of a tower's floors, more dimly the deeper they are in the mist.
func (l landscape) windows(tower num.Box, near float64, seed int) {
	lamp := l.own([...]uint32{0xffd9a0, 0x8fe4ff, 0xe6b0ff}[seed>>6&0xffff%3])
	storey, size := 11+6*near, tower.Size()
	for n := 1; float64(n)*storey < 0.75*size.Y; n++ {
		lit := scatter(seed, n)
		if lit > 0.62 {
			continue
		}
		y, room := tower.Min.Y+float64(n)*storey, size.X/9
		x := tower.Min.X + room*float64(1+2*floor(3*scatter(seed, -n)))
		glow := lamp.faded((0.25 + 0.3*near) * (1 - float64(n)*storey/size.Y))
		l.wash(x, x+room, y, y+0.4*storey, glow, glow)
		if lit < 0.4 {
			l.wash(x+2*room, x+3*room, y, y+0.4*storey, glow, glow)
		}
	}
}

func (l landscape) rain() {
	for at, nearness := range l.weather(70, num.V(-120, 1000), 0) {
		l.line(at, at.Add(num.V(11, -26).Scale(nearness)), 1.3, l.light.faded(0.3*nearness))
	}
}
