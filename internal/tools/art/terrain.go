package art

import (
	"image"
	"math/rand/v2"
)

// block is the side of a terrain tile, in world pixels.
const block = 70

// Terrain is painted in greys and takes its colours from its region.
// The running surface is y = 0.
func terrainSprites() []sprite {
	tile := image.Rect(0, 0, block, block)
	return []sprite{
		{"terrain.stone", 5, tile, stone},
		{"terrain.girder", 2, tile, girder},
		{"terrain.glaze", 2, tile, glaze},
		{"terrain.ice", 3, tile, ice},
		{"terrain.hull", 3, tile, hull},
		{"terrain.neon", 1, image.Rect(0, -4, block, 30), neon},
		{"terrain.frieze", 1, image.Rect(0, -4, block, 30), frieze},
		{"terrain.snow", 2, image.Rect(0, -4, block, 30), snow},
		{"terrain.deck", 1, image.Rect(0, -4, block, 30), deck},
		{"terrain.bracket", 1, image.Rect(-6, -4, 16, 40), bracket},
		{"terrain.cracked", 2, tile, crackedStone},
		{"terrain.turf", 4, image.Rect(0, -4, block, 30), turf},
		{"terrain.corner", 1, image.Rect(-6, -4, 16, 40), turfCorner},
		{"terrain.edge", 1, image.Rect(-3, 0, 10, block), edge},
		{"terrain.plant", 4, image.Rect(-14, -24, 14, 1), plant},
		{"flag", 6, image.Rect(-3, -8, 60, 42), flag},
	}
}

// dice gives each variant its own repeatable randomness.
func dice(variant int) *rand.Rand { return rand.New(rand.NewPCG(uint64(variant), block)) }

func stone(p pen, variant int) {
	layouts := [][][4]float64{
		{{0, 0, 70, 35}, {0, 35, 35, 35}, {35, 35, 35, 35}},
		{{0, 0, 44, 35}, {44, 0, 26, 35}, {0, 35, 70, 35}},
		{{0, 0, 26, 35}, {26, 0, 44, 35}, {0, 35, 46, 35}, {46, 35, 24, 35}},
		{{0, 0, 70, 35}, {0, 35, 24, 35}, {24, 35, 46, 35}},
		{{0, 0, 35, 70}, {35, 0, 35, 35}, {35, 35, 35, 35}},
	}
	random := dice(variant)
	p.box(-5, -5, block+10, block+10, 0).grey(0.42)
	for _, brick := range layouts[variant] {
		x, y, w, h := brick[0]+1.2, brick[1]+1.2, brick[2]-2.4, brick[3]-2.4
		tone := 0.62 + 0.16*random.Float64()
		p.box(x, y, w, h, 4).grey(tone + 0.16)
		p.box(x, y+2, w, h-2, 4).grey(tone)
		for range 2 {
			p.box(x+4+(w-16)*random.Float64(), y+8+(h-14)*random.Float64(), 3+5*random.Float64(), 2, 1).grey(tone - 0.1)
		}
	}
}

// crackedStone is loose rubble with light between the pieces.
func crackedStone(p pen, variant int) {
	const cells = 3
	random := dice(variant)
	var corner [cells + 1][cells + 1]point
	for i := range corner {
		for j := range corner[i] {
			jitter := func(n int) float64 {
				if n%cells == 0 {
					return float64(n) * block / cells
				}
				return (float64(n) + 0.7*(random.Float64()-0.5)) * block / cells
			}
			corner[i][j] = pt(jitter(i), jitter(j))
		}
	}
	p.box(-5, -5, block+10, block+10, 0).grey(0.16)
	for i := range cells {
		for j := range cells {
			piece := []point{corner[i][j], corner[i+1][j], corner[i+1][j+1], corner[i][j+1]}
			middle := piece[0].Interpolate(piece[2], 0.5)
			tone := 0.6 + 0.22*random.Float64()
			for layer, brightness := range []float64{tone + 0.18, tone} {
				for _, c := range piece {
					c = c.Interpolate(middle, 0.13+0.07*float64(layer))
					p.LineTo(c.X+0.7*float64(layer), c.Y+1.2*float64(layer))
				}
				p.grey(brightness)
			}
		}
	}
}

// turf is the bright lip of a platform, with moss that drips over the stone.
func turf(p pen, variant int) {
	random := dice(variant)
	const drips = 7
	for i := range drips {
		length := 12 + 14*random.Float64()*random.Float64()
		p.box(float64(i)*block/drips, 0, block/drips, length+3, 5).fill("#00000050")
		p.box(float64(i)*block/drips, 0, block/drips, length, 5).grey(0.68)
	}
	p.box(-5, 0, block+10, 9, 0).grey(0.68)
	p.box(-5, 0, block+10, 6.5, 0).grey(0.88)
	p.box(-5, -0.5, block+10, 2.8, 0).grey(1)
}

// turfCorner rolls the turf over the left end of a platform.
func turfCorner(p pen, _ int) {
	p.box(-3, 0, 9, 34, 4.5).box(2, 0, 11, 21, 5.5).grey(0.68)
	p.box(-3.5, -0.5, 7, 17, 3.5).box(-3.5, -0.5, 18, 7, 3.5).grey(0.88)
	p.box(-2.5, -0.5, 18, 2.8, 1.4).grey(1)
}

// edge is the lit left wall of a platform.
func edge(p pen, _ int) {
	p.box(0, -5, 7, block+10, 0).fill("#ffffff30")
	p.box(-1, -5, 2.6, block+10, 0).fill("#ffffffd0")
}

// plant is low and round, so that nobody takes it for a spike.
func plant(p pen, variant int) {
	random := dice(variant)
	for i := range 3 + variant%2 {
		tip := pt(float64(i)*5-7+3*random.Float64(), -5-8*random.Float64())
		p.curves(tip.X/3, 1, tip.X/3, tip.Y/2, tip.X, tip.Y).stroke("#b4b4b4", 1.6)
		if variant >= 2 && i != 1 {
			p.disc(tip, 2.2).grey(1)
		}
	}
}

// flag flies to the right of a pole whose top is the origin.
func flag(p pen, frame int) {
	ripple := func(x float64) float64 { return x / 14 * wave(x/60-float64(frame)/6) }
	for x := 0.0; x <= 54; x++ {
		p.LineTo(x, ripple(x))
	}
	p.LineTo(42, 16+ripple(42))
	for x := 54.0; x >= 0; x-- {
		p.LineTo(x, 32+ripple(x))
	}
	p.solid(white)
	p.NewSubPath()
	for i := range 10 {
		c := reach(pt(20, 16.5+ripple(20)), 180+36*float64(i), []float64{10, 4.4}[i%2])
		p.LineTo(c.X, c.Y)
	}
	p.grey(0.25)
}
