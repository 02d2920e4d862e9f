package view

import (
	"math"

	"tunecade/internal/num"
)

// glacier is a polar sea under the aurora.
var glacier = scenery{
	palette: palette{
		zenith: rgb(0x061c38), sky: rgb(0x0b4660), horizon: rgb(0x58c4b8), mist: rgb(0x14566f),
		light: rgb(0xe9fffb), far: rgb(0x3b93a8), near: rgb(0x1f6a8e),
	},
	layers: [...]func(landscape){
		landscape.aurora,
		landscape.sea,
		func(l landscape) { l.icebergs(midDrift, 470, 205, 190, l.far.towards(l.near, 0.6)) },
		landscape.whales,
		landscape.snow,
	},
	stone: rgb(0x7fb6f2), lip: rgb(0xeaf8ff),
}

// aurora is two curtains, brightest along their hems.
func (l landscape) aurora() {
	const step = 16
	l.stars(70, 60)
	for curtain, colour := range [2]tint{l.own(0x9a7bff), l.own(0x4dffb0)} {
		scroll, salt := l.travelled*skyDrift*float64(1+curtain), 70+3*curtain
		fold := func(x float64) (hem, top num.Vec, glow tint) {
			along := x + scroll
			hem = num.V(x, -205+105*float64(curtain)+48*math.Sin(along/210+l.seconds*0.25+2*float64(curtain))+16*math.Sin(along/67-l.seconds*0.5))
			ray := rolling(along/26+l.seconds*0.5, salt)
			strength := (0.4 + 0.25*ray) * ease(0.25+rolling(along/330-l.seconds*0.08, salt+1))
			return hem, hem.Add(num.V(26, -125-50*ray)), colour.faded(strength)
		}
		for _, x := range l.slots(step, scroll) {
			hem, top, glow := fold(x)
			nextHem, nextTop, nextGlow := fold(x + step)
			below := num.V(0, 34)
			for _, edge := range [2][2]num.Vec{{top, nextTop}, {hem.Add(below), nextHem.Add(below)}} {
				q := l.quad(l.flat)
				q[0], q[1], q[2], q[3] = l.vertex(hem, glow), l.vertex(nextHem, nextGlow), l.vertex(edge[1], tint{}), l.vertex(edge[0], tint{})
			}
		}
	}
}

// sea has no line at the horizon, which would look like ground, but only glints and what floats in it.
func (l landscape) sea() {
	l.icebergs(farDrift, 260, 150, 150, l.far.towards(l.horizon, 0.25))
	for i := range 40 {
		near := scatter(i, 80)
		along := scatter(i, 81)*2000 - l.travelled*(farDrift+near*(nearDrift-farDrift))
		x := along - 2000*math.Floor(along/2000) - 1000
		at := num.V(x*l.halfWidth/900, 165+190*near)
		l.line(at, at.Add(num.V(14+30*near, 0)), 1.5, l.horizon.faded(0.3+0.2*math.Sin(l.seconds*1.5+float64(i))))
	}
}

// icebergs draws a rank of them, with their reflections.
func (l landscape) icebergs(drift, spacing, waterline, tallest float64, shadow tint) {
	const facets = 4
	for i, x := range l.slots(spacing, l.travelled*drift) {
		height, seed := tallest*(1-0.62*scatter(i, 82)), i*64+int(spacing)
		x += spacing * 0.5 * scatter(i, 83)
		profile := func(down float64) [3]float64 {
			n := floor(down * facets)
			spread := func(salt int) float64 {
				return math.Sqrt(down) * (0.42 + 0.22*scatter(seed+n, salt) + 0.3*scatter(seed, salt+9))
			}
			return [3]float64{-spread(1) - 0.25*down, 0.5 * math.Sqrt(down) * (scatter(seed+n, 2) - 0.5), spread(3) + 0.1*down}
		}
		lit := shadow.towards(l.light, 0.36)
		l.mound(mound{num.V(x, waterline-height), height, facets, lit, shadow, shadow.towards(l.horizon, 0.3)}, profile)
		l.mound(mound{num.V(x, waterline+0.6*height), -0.6 * height, facets, tint{}, tint{}, shadow.faded(0.55)}, func(down float64) [3]float64 {
			p := profile(down)
			return [3]float64{p[0] / 0.6, p[1] / 0.6, p[2] / 0.6}
		})
		base := profile(1)
		for _, end := range [2]float64{base[0], base[2]} { // foam
			middle, tip := num.V(x, waterline), num.V(x+1.5*end*height, waterline)
			l.band(middle, middle.Add(num.V(0, 3)), l.light.faded(0.22), tip, tip.Add(num.V(0, 1)), tint{})
		}
	}
}

// whales swim under the surface.
func (l landscape) whales() {
	for i, x := range l.slots(1100, l.travelled*nearDrift-l.seconds*26-420) {
		swell := math.Sin(l.seconds*0.8 + float64(i))
		l.stamp(l.atlas.whale[0], num.V(x, 305+7*swell), num.V(1.7, 1.7), 0.05*swell, l.zenith.faded(0.3))
	}
}

func (l landscape) snow() {
	for at, nearness := range l.weather(80, num.V(-40, 90), 12) {
		l.disc(at, 2.3*nearness, l.light.faded(0.65*nearness))
	}
}
