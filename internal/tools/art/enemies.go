package art

import "image"

func enemySprites() []sprite {
	const frames = 8
	air := image.Rect(-44, -42, 44, 36)
	return []sprite{
		{"walker", frames, image.Rect(-32, -46, 32, 4), func(p pen, i int) { walker(p, float64(i)/frames) }},
		{"flyer.hover", frames, air, func(p pen, i int) { flyer(p, 8+32*wave(float64(i)/frames), red, white) }},
		{"flyer.signal", 2, air, func(p pen, i int) { flyer(p, 46+8*float64(i), []string{red, cream}[i], amber) }},
		{"flyer.swoop", 1, air, swoopingFlyer},
		{"alert", 1, image.Rect(-14, -14, 14, 14), alert},
	}
}

// walker is 48 by 40, faces left and stands on y = 0. The amber pad on its back invites a stomp.
func walker(p pen, t float64) {
	legs := func(colour string, offset float64) {
		for i, x := range []float64{-12, 1, 14} {
			step := t + offset + float64(i)/2
			foot := pt(x+4.5*wave(step), -2.5-max(0, -3.5*wave(step+0.25)))
			p.limb(colour, 2.8, pt(x, -13), pt((x+foot.X)/2+3, foot.Y-4.5), foot)
		}
	}
	legs(darkRed, 0.5)
	p.turned(pt(0, wave(2*t)), 2*wave(t), func() {
		p.box(-5, -37, 14, 8, 0).solid(iron)
		p.box(-11, -40, 26, 5.5, 2.7).solid(amber)
		p.path(-7, -38.4, 3, -38.4).stroke(cream, 1.2)
		shell := func() pen { return p.curves(-21, -11, -22, -32, 2, -32, 24, -32, 24, -11, 2, -8, -21, -11) }
		shell().solid(darkRed)
		shell().within(func() {
			p.oval(pt(-1, -25), 24, 11.5).fill(red)
			p.curves(3, -32, 8, -22, 6, -8).curves(13, -31, 18, -22, 16, -8).stroke(ink, 1.2)
			p.curves(-13, -26, -9, -29.5, -2, -29.5).stroke(blush, 1.8)
		})
		p.polygon(-24, -12, -22, -5.5, -19, -11).polygon(-17, -11, -15, -5.5, -12.5, -11).solid(white)
		p.box(-25, -24, 19, 13, 6).solid(iron)
		p.polygon(-24, -21, -18, -18.5, -18.5, -14.5, -23, -15).polygon(-8.5, -21.5, -15.5, -18.5, -15, -14.5, -9.5, -15).fill(white)
	})
	legs(blush, 0)
}

// flyer is 56 by 36 about its centre, with its wings raised by lift degrees.
func flyer(p pen, lift float64, wings, eye string) {
	for range 2 {
		p.turned(pt(-7, -1), lift, func() { wing(p, wings) })
		p.Scale(-1, 1)
	}
	p.polygon(-4, 9, 0, 18, 4, 9).solid(steel)
	flyerBody(p, eye)
}

// swoopingFlyer dives to the left with its wings folded behind it.
func swoopingFlyer(p pen, _ int) {
	for range 2 {
		p.turned(pt(3, -3), 158, func() { wing(p, red) })
		p.Scale(1, -1)
	}
	p.polygon(-9, -6, -25, 0, -9, 6).solid(steel)
	flyerBody(p, amber)
}

func wing(p pen, colour string) {
	p.curves(0, -4, -7, -11, -14, -10, -22, -6, -26, 5, -20, 0, -16, 7, -12, 1, -7, 8, -4, 4, 0, 5).ClosePath()
	p.solid(colour)
	p.path(-16, 5, -13.5, -8, -7.5, 6).stroke(darkRed, 1.2)
	p.curves(-3, -5, -8, -9, -13.5, -8.6).stroke(blush, 1.3)
}

func flyerBody(p pen, eye string) {
	p.polygon(-10, -5, -9, -17, -2, -10).polygon(10, -5, 9, -17, 2, -10).solid(red)
	p.disc(pt(0, 0), 11.5).solid(darkRed)
	p.disc(pt(-0.5, -1.3), 10.2).fill(red)
	p.disc(pt(0, 0.5), 6).solid(eye)
	p.oval(pt(-1.6, 1.3), 1.9, 3.8).fill(ink)
	p.polygon(-8, -7, 0, -3.5, 8, -7, 7, -3.6, 0, -1.4, -7, -3.6).fill(ink)
}

func alert(p pen, _ int) {
	p.polygon(0, -11, 11, 9, -11, 9).solid(amber)
	p.path(0, -3.5, 0, 2).stroke(ink, 2.6)
	p.disc(pt(0, 5.9), 1.5).fill(ink)
}
