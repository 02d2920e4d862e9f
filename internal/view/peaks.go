package view

import (
	"math"

	"tunecade/internal/num"
)

// peaks are mountains at sunset, with blossom on the wind.
var peaks = scenery{
	palette: palette{
		zenith: rgb(0x5b4bb5), sky: rgb(0xd08fd0), horizon: rgb(0xffcfa0), mist: rgb(0xb08fd2),
		light: rgb(0xfff4d6), far: rgb(0x7566c4), near: rgb(0x55489f),
	},
	layers: [...]func(landscape){landscape.sunset, landscape.mountains, landscape.hills, landscape.woods, landscape.blossom},
	stone:  rgb(0x403970), lip: rgb(0x6ff5c6),
}

func (l landscape) sunset() {
	l.stars(36, -170)
	l.orb(num.V(l.halfWidth*0.34, 10), 76, l.light)
	l.clouds(300, -270, 10, l.horizon.towards(l.light, 0.4).faded(0.6))
}

// mountains stand in two ranks, the further one taller and lost in haze.
func (l landscape) mountains() {
	for rank, haze := range [2]float64{0.42, 0.08} {
		salt := 10 + 10*rank
		for i, x := range l.slots(400, l.travelled*farDrift*(0.6+0.4*float64(rank))+float64(77*salt)) {
			height := 340 - 75*float64(rank) - 120*scatter(i, salt)
			l.mountain(x+150*scatter(i, salt+1), height, l.far.towards(l.horizon, haze), i*64+salt)
		}
	}
}

// mountain has a shoulder on each flank, a face in the sun, and snow if it is tall.
func (l landscape) mountain(x, height float64, shadow tint, seed int) {
	const foot, snowLine = 290, 190
	lit, mist := shadow.towards(l.horizon, 0.24), l.mist
	// A place on it is given in heights: across from the peak, and down.
	at := func(across, down float64) num.Vec { return num.V(x+across*height, foot-height*(1-down)) }
	peak, knee := at(0, 0), at(-0.04-0.1*scatter(seed, 1), 0.42)
	left, right := at(-0.36-0.14*scatter(seed, 2), 0.42), at(0.36+0.14*scatter(seed, 3), 0.42)
	shadowBelow, litBelow := shadow.towards(mist, 0.3), lit.towards(mist, 0.3)
	l.slope(at(-1.55, 1), left, foot, mist, shadowBelow, mist)
	l.slope(left, peak, foot, shadowBelow, shadow, mist)
	l.slope(peak, right, foot, shadow.towards(lit, 0.3), shadowBelow, mist)
	l.slope(right, at(1.55, 1), foot, shadowBelow, mist, mist)
	l.band(peak, peak, lit, knee, right, litBelow)
	l.band(knee, right, litBelow, at(0.34, 1), at(1.55, 1), mist)
	l.soften(peak, knee, 1, lit, litBelow)
	l.soften(knee, at(0.34, 1), 1, litBelow, mist)
	if height < snowLine {
		return
	}
	for i, flank := range [2]num.Vec{left, right} {
		snow := shadow.towards(l.light, 0.3+0.32*float64(i))
		notch := peak.Lerp(flank.Lerp(knee, 0.55), 0.42)
		rim := [4]num.Vec{peak, peak.Lerp(flank, 0.56), notch, peak.Lerp(knee, 0.66)}
		l.band(rim[0], rim[1], snow, rim[3], rim[2], snow)
		for j, from := range rim {
			l.soften(from, rim[(j+1)%len(rim)], sides[i], snow, snow)
		}
	}
}

// hills carry towers.
func (l landscape) hills() {
	colour, scroll := l.far.towards(l.near, 0.3), l.travelled*midDrift
	ridge := func(x float64) float64 { return 225 - 75*rolling((x+scroll)/260, 40) - 9*rolling((x+scroll)/70, 42) }
	for i, x := range l.slots(780, scroll) {
		x += 240 * scatter(i, 44)
		l.stamp(l.atlas.tower[0], num.V(x, ridge(x)+3), num.V(0.8, 0.8), 0, colour)
	}
	l.land(scroll, ridge, 310, colour, l.mist)
}

func (l landscape) woods() {
	colour, scroll := l.near.towards(l.mist, 0.15), l.travelled*nearDrift
	ridge := func(x float64) float64 { return 325 - 70*rolling((x+scroll)/240, 50) }
	for i, x := range l.slots(26, scroll) {
		if thickness := rolling(float64(i)/7, 52); thickness > 0.1+0.4*scatter(i, 54) {
			size := 0.4 + 0.35*thickness + 0.25*scatter(i, 55)
			l.stamp(l.atlas.tree.at(scatter(i, 56)), num.V(x, ridge(x)+8), num.V(size, size), 0, colour)
		}
	}
	l.land(scroll, ridge, landscapeEdge, colour, l.mist)
}

func (l landscape) blossom() {
	for at, nearness := range l.weather(26, num.V(-70, 45), 22) {
		flutter := polar(3*math.Sin(l.seconds+90*nearness), 5*nearness)
		l.line(at, at.Add(flutter), 4*nearness, l.own(0xffe0f0).faded(0.6))
	}
}
