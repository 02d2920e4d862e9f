package art

// The tiles and lips of the regions after the first. Each lip is brightest along the running surface.

// girder is the steel frame of a rooftop in the city.
func girder(p pen, variant int) {
	p.box(-5, -5, block+10, block+10, 0).grey(0.26)
	p.path(0, 0, block, block)
	p.path(block, 0, 0, block).stroke("#909090", 6)
	p.box(-5, -5, block+10, block+10, 0).within(func() {
		p.box(0, 0, block, block, 0).stroke("#c4c4c4", 11)
	})
	p.box(26, 26, 18, 18, 3+6*float64(variant)).grey(0.72)
	for _, x := range []float64{2.8, block - 2.8} {
		for y := 8.0; y < block; y += 18 {
			p.disc(pt(x, y), 1.2).grey(0.45)
		}
	}
}

// glaze is the tilework of a palace in the dunes.
func glaze(p pen, variant int) {
	p.box(-5, -5, block+10, block+10, 0).grey(0.42)
	p.box(1.2, 1.2, block-2.4, block-2.4, 2).grey(0.68)
	p.polygon(35, 0, block, 35, 35, block, 0, 35).stroke("#808080", 2)
	for _, c := range []point{pt(0, 0), pt(block, 0), pt(0, block), pt(block, block)} {
		p.disc(c, 11).grey(0.92)
		p.disc(c, 7).grey(0.55)
	}
	p.polygon(35, 13, 57, 35, 35, 57, 13, 35).grey(0.95 - 0.14*float64(variant))
	p.polygon(35, 24, 46, 35, 35, 46, 24, 35).grey(0.6)
}

// ice is whole and glassy, so that nobody takes it for what crumbles.
func ice(p pen, variant int) {
	random := dice(variant + 3)
	p.box(-5, -5, block+10, block+10, 0).grey(0.58)
	p.box(1, 1, block-2, block-2, 7).within(func() {
		p.box(0, 0, block, block, 0).grey(0.92)
		p.box(2.5, 2.5, block, block, 6).grey(0.7 + 0.04*float64(variant))
		x := 30 + 50*random.Float64()
		p.polygon(x, 0, x+16, 0, x-54, block, x-70, block).polygon(x+22, 0, x+26, 0, x-44, block, x-48, block).fill("#ffffff48")
	})
}

// hull is the plating of a space station.
func hull(p pen, variant int) {
	p.box(-5, -5, block+10, block+10, 0).grey(0.3)
	p.polygon(9, 1, 69, 1, 69, 61, 61, 69, 1, 69, 1, 9).grey(0.72 - 0.05*float64(variant))
	p.disc(pt(62, 8), 1.6).disc(pt(8, 62), 1.6).grey(0.4)
	switch variant {
	case 1: // a vent
		for y := 30.0; y < 56; y += 7 {
			p.box(16, y, 38, 3.5, 1.7).grey(0.3)
		}
	case 2: // a window
		p.box(12, 30, 46, 22, 11).grey(0.85)
		p.box(15, 33, 40, 16, 8).grey(0.18)
	}
}

func neon(p pen, _ int) {
	p.box(-5, 0, block+10, 17, 0).grey(0.16)
	p.box(-5, 0, block+10, 9, 0).grey(0.45)
	p.box(31, 5, 8, 9, 2).grey(0.75)
	p.box(-5, -0.5, block+10, 6, 0).grey(1)
}

func frieze(p pen, _ int) {
	p.box(-5, 0, block+10, 21, 0).grey(0.2)
	for x := 0.0; x <= block; x += 14 {
		p.disc(pt(x, 9), 6.2).grey(0.7)
	}
	p.box(-5, 0, block+10, 9, 0).grey(0.84)
	p.box(-5, -0.5, block+10, 4, 0).grey(1)
}

// snow lies in round drifts, with no icicles to be taken for spikes.
func snow(p pen, variant int) {
	deep := 19 + 9*float64(variant)
	for i, tone := range []float64{0.72, 1} {
		y := 15 - 4*float64(i)
		p.curves(-5, -0.5, -5, y, -5, y, 0, y, 4, y, 10, y, 16, y+3, 27, y+deep-11, 38, y+3, 44, y-1, 50, y+2, 58, y+7, 64, y+1, 66, y, 75, y, 75, 0, 75, -0.5).grey(tone)
	}
}

func deck(p pen, _ int) {
	p.box(-5, 0, block+10, 18, 0).grey(0.12)
	p.box(8, 9.5, 19, 4, 2).box(43, 9.5, 19, 4, 2).grey(0.8)
	p.box(-5, -0.5, block+10, 5.5, 0).grey(1)
}

// bracket ends a lip, at the left of a platform.
func bracket(p pen, _ int) {
	p.box(-2, -0.5, 7, 26, 2).box(-2, -0.5, 14, 6, 2).grey(1)
}
