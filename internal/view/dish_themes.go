package view

import (
	"math"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A theme is how a dish looks. Its water keeps clear of the cells' green and crimson, and is either pale or dark.
type theme struct {
	lamp   tint    // the water in the middle of the picture
	stains [4]tint // the water towards the corners; levels take them in turn
	clouds num.Vec // px between the drifts of stain, across and down
	night  float64 // 1 if the water is dark, so that cells glow

	motif func(*frame, square, tint) // what lies on the bottom
	etch  tint                       // its colour

	stone, crust tint // a rock's foot and its top
	flow         tint // a current's water
}

var themes = [level.Themes]theme{
	level.Pond: {
		lamp: rgb(0xfdfff8), stains: stains(0x8fcfd6, 0xa9b9ea, 0xb5d69a, 0xe3c98f), clouds: num.V(1300, 900),
		motif: (*frame).drawSpeck, etch: rgb(0x3a80a8).faded(0.1),
		stone: rgb(0x4c5060), crust: rgb(0x88888c), flow: rgb(0x2f8fe0),
	},
	level.Reef: {
		lamp: rgb(0xb4f1f0), stains: stains(0x6d9df2, 0x2fc0dc, 0xf0dc8c, 0xb49cf0), clouds: num.V(640, 720),
		motif: (*frame).drawCaustic, etch: white.faded(0.5),
		stone: rgb(0x484470), crust: rgb(0x9c90ac), flow: rgb(0x1668d8),
	},
	level.River: {
		lamp: rgb(0xeef3d2), stains: stains(0x9cbc8c, 0xc4b878, 0x8cb4b4, 0xb0acc8), clouds: num.V(430, 1400),
		motif: (*frame).drawWeed, etch: rgb(0x5c7c48).faded(0.2),
		stone: rgb(0x4c5860), crust: rgb(0x94a09c), flow: rgb(0x1484ff),
	},
	level.Bramble: {
		lamp: rgb(0x323424), stains: stains(0x0c1c14, 0x24140c, 0x0c1820, 0x14180a), clouds: num.V(430, 360), night: 1,
		motif: (*frame).drawFern, etch: rgb(0x9c9c60).faded(0.19),
		stone: rgb(0x6c5440), crust: rgb(0xb89c74), flow: rgb(0x58b0c0),
	},
	level.Whirlpool: {
		lamp: rgb(0x2c2668), stains: stains(0x140c38, 0x081c48, 0x1c0a34, 0x04303c), clouds: num.V(640, 480), night: 1,
		motif: (*frame).drawCurl, etch: rgb(0x9c8cff).faded(0.17),
		stone: rgb(0x64609c), crust: rgb(0xc0bce4), flow: rgb(0x58a8ff),
	},
	level.Lagoon: {
		lamp: rgb(0xfff3e4), stains: stains(0xf8c8a0, 0xf4c4cc, 0x9cdcdc, 0xccb4f0), clouds: num.V(1300, 360),
		motif: (*frame).drawRipples, etch: rgb(0xb8948c).faded(0.17),
		stone: rgb(0x3c5468), crust: rgb(0x7c9cac), flow: rgb(0x08a4f0),
	},
	level.Canyon: {
		lamp: rgb(0xfbe2a4), stains: stains(0xe0985c, 0xdca03c, 0xc49c84, 0xd4b468), clouds: num.V(2600, 240),
		motif: (*frame).drawCrack, etch: rgb(0x9c5c24).faded(0.24),
		stone: rgb(0x40302c), crust: rgb(0x8c7064), flow: rgb(0x0888ff),
	},
	level.Abyss: {
		lamp: rgb(0x0e3054), stains: stains(0x020818, 0x180828, 0x01060f, 0x021818), clouds: num.V(430, 1400), night: 1,
		motif: (*frame).drawGlints, etch: rgb(0x8cd0ff).faded(0.4),
		stone: rgb(0x3c5478), crust: rgb(0x8ca8c8), flow: rgb(0x3ca0e8),
	},
}

func stains(a, b, c, d uint32) [4]tint { return [4]tint{rgb(a), rgb(b), rgb(c), rgb(d)} }

// water is the part of a theme that blends from one level to the next.
type water struct {
	lamp, stain tint
	night       float64
}

func waterOf(w *sim.World, dish *components.Dish) water {
	t := &themes[dish.Theme]
	own := water{t.lamp, t.stains[max(w.Run.Level-1, 0)%len(t.stains)], t.night}
	if dish.Famine {
		own.stain = rgb(0xb89a8a).towards(rgb(0x38200c), t.night)
	}
	return own
}

// waterNow blends from the last level's water, if that was seen.
func (f *frame) waterNow(dish *components.Dish) water {
	const blendTime = 0.9 // s
	own, old := waterOf(f.world, dish), f.effects.oldWater
	if dish.Age >= f.world.Tick { // the first level, or another world than the one observed
		return own
	}
	left := ease(fading(f.now, f.effects.began, blendTime))
	return water{own.lamp.towards(old.lamp, left), own.stain.towards(old.stain, left), num.Lerp(own.night, old.night, left)}
}

// presence is how far a level's terrain and motifs have come into focus. They go again as the next level nears.
// The first level is there from the start, as a still world must be.
func (f *frame) presence(dish *components.Dish) float64 {
	const focusTime = 0.35 // s
	switch {
	case dish.Pause > 0 && !f.world.Over():
		return ease(sim.Seconds(dish.Pause) / focusTime)
	case dish.Age < f.world.Tick:
		return ease(sim.Seconds(dish.Age) / focusTime)
	}
	return 1
}

// wavenumber returns the radians to a px of a wave of about a length that fits a whole number of times round a dish.
func wavenumber(length, round float64) float64 {
	return 2 * math.Pi * max(1, math.Round(round/length)) / round
}
