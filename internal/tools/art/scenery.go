package art

import "image"

// Scenery is white silhouette, which each layer of a landscape tints. What stands on land does so
// at y = 0, with a footing below for sloping ground. Nothing has a level top, a ring or a row of points.
func scenerySprites() []sprite {
	return []sprite{
		{"scenery.tree", 2, image.Rect(-30, -84, 30, 12), tree},
		{"scenery.tower", 1, image.Rect(-16, -110, 16, 24), tower},
		{"scenery.cloud", 3, image.Rect(-80, -26, 80, 10), cloud},
		{"scenery.airship", 1, image.Rect(-52, -18, 56, 22), airship},
		{"scenery.domes", 1, image.Rect(-70, -104, 70, 20), domes},
		{"scenery.palm", 1, image.Rect(-24, -92, 44, 12), palm},
		{"scenery.whale", 1, image.Rect(-60, -20, 52, 24), whale},
		{"scenery.giant", 1, image.Rect(-68, -34, 68, 34), giant},
		{"scenery.station", 1, image.Rect(-46, -30, 46, 30), station},
	}
}

func tree(p pen, variant int) {
	p.box(-2, -40, 4, 52, 0).fill(white)
	if variant == 0 { // a poplar
		p.oval(pt(0, -44), 11, 36).fill(white)
		return
	}
	p.disc(pt(0, -47), 16).disc(pt(-13, -30), 14).disc(pt(13, -32), 15).fill(white)
}

func tower(p pen, _ int) {
	p.polygon(-15, 24, -9, -62, -14, -66, -14, -70, -9, -70, -9, -88, -13, -88, -1, -99, 0, -109, 1, -99, 13, -88, 9, -88, 9, -70, 14, -70, 14, -66, 9, -62, 15, 24).fill(white)
	p.box(-4, -85, 8, 12, 4).grey(0.7)
}

// cloud is heaped, and the renderer fades its base away.
func cloud(p pen, variant int) {
	random := dice(variant + 7)
	for i, height := range []float64{5, 10, 16, 12, 8, 4} {
		p.oval(pt(float64(i)*22-55, 0), 17+7*random.Float64(), height*(0.9+0.6*random.Float64()))
	}
	p.fill(white)
}

func airship(p pen, _ int) {
	p.polygon(30, 0, 46, -17, 54, -17, 49, 0, 54, 17, 46, 17).box(-18, 12, 26, 9, 4).grey(0.8)
	p.oval(pt(0, 0), 50, 15).fill(white)
	p.curves(-48, 0, 0, -12, 48, 0).curves(-48, 0, 0, 14, 48, 0).stroke("#d8d8d8", 1)
}

func domes(p pen, _ int) {
	dome := func(x, top, radius float64) {
		base := top + 2*radius
		p.curves(x-0.8*radius, base, x-1.5*radius, base-radius, x-0.2*radius, top+0.35*radius, x, top+0.2*radius, x, top,
			x, top+0.2*radius, x+0.2*radius, top+0.35*radius, x+1.5*radius, base-radius, x+0.8*radius, base).fill(white)
		p.box(x-0.85*radius, base-1, 1.7*radius, 21-base, 0).fill(white)
	}
	dome(0, -84, 24)
	dome(-32, -48, 14)
	dome(33, -54, 15)
	dome(-54, -102, 6)
	dome(56, -88, 6)
	p.box(-7, -28, 14, 44, 7).box(-36, -14, 8, 30, 4).box(29, -16, 8, 30, 4).grey(0.88)
}

func palm(p pen, _ int) {
	crown := pt(11, -70)
	p.curves(0, 10, 0, -40, crown.X, crown.Y).stroke(white, 4)
	for _, degrees := range []float64{50, 85, 125, 165, 215, 262, 305} {
		tip, bend := reach(crown, degrees, 28), reach(crown, degrees, 17)
		p.curves(crown.X, crown.Y, bend.X, bend.Y-13, tip.X, tip.Y+6, bend.X, bend.Y-1, crown.X, crown.Y+2).fill(white)
	}
}

func whale(p pen, _ int) {
	p.curves(50, 0, 48, -15, 14, -13, -14, -11, -42, -2, -48, -12, -58, -13, -54, -6, -51, -1, -55, 3, -57, 9, -47, 8, -42, 3,
		-16, 7, 6, 12, 2, 18, -4, 22, 12, 20, 19, 13, 50, 13, 50, 0).fill(white)
}

func giant(p pen, _ int) {
	rings := func() {
		p.oval(pt(0, 0), 62, 13).stroke("#909090", 2)
		p.oval(pt(0, 0), 53, 10).stroke("#c8c8c8", 4)
	}
	rings()
	p.disc(pt(0, 0), 32).within(func() {
		p.disc(pt(0, 0), 33).grey(0.9)
		for i, y := range []float64{-24, -13, -5, 16} {
			p.curves(-34, y, 0, y+9, 34, y).stroke("#b8b8b8", 3+2*float64(i%2))
		}
		p.curves(6, -34, 36, 10, -16, 34, 40, 50, 40, 0, 40, -34, 6, -34).fill("#00000070")
	})
	p.box(-70, 0, 140, 30, 0).within(rings)
}

func station(p pen, _ int) {
	p.path(-44, 0, 44, 0).stroke("#c0c0c0", 2)
	for _, x := range []float64{-43, -30, 20, 33} {
		p.box(x, -28, 10, 25, 0).box(x, 3, 10, 25, 0).grey(0.75)
	}
	p.box(-5, -20, 10, 40, 5).box(-13, -6, 26, 12, 4).fill(white)
}
