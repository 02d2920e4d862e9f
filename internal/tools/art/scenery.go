package art

import "image"

// Scenery is white silhouette, standing on y = 0 with a footing below it for sloping ground.
// Each parallax layer tints it.
func scenerySprites() []sprite {
	return []sprite{
		{"scenery.tree", 3, image.Rect(-30, -104, 30, 12), tree},
		{"scenery.ruin", 4, image.Rect(-60, -110, 60, 24), ruin},
		{"scenery.cloud", 3, image.Rect(-80, -16, 80, 16), cloud},
	}
}

func tree(p pen, variant int) {
	random := dice(variant)
	height := 100 - 16*float64(variant)
	p.polygon(-2.4, 12, 0, -height, 2.4, 12).fill(white)
	for y := -height; y < -22; y += 9 {
		spread := 5 + (y+height)*0.22 + 3*random.Float64()
		p.curves(0, y, -spread/3, y+12, -spread, y+17, 0, y+17, spread, y+15.5+3*random.Float64(), spread/3, y+12, 0, y).fill(white)
	}
}

func ruin(p pen, variant int) {
	// An opening inside a wall is a hole.
	p.SetFillRuleEvenOdd()
	opening := func(x, top, width, bottom float64) {
		p.curves(x, top+width/2, x, top, x+width/2, top, x+width, top, x+width, top+width/2)
		p.LineTo(x+width, bottom)
		p.LineTo(x, bottom)
		p.ClosePath()
	}
	switch variant {
	case 0: // aqueduct
		p.polygon(-54, 24, -54, -52, -58, -52, -58, -58, 14, -58, 18, -52, 30, -52, 34, -42, 46, -38, 54, -20, 54, 24)
		opening(-46, -44, 22, 10)
		opening(-16, -44, 22, 10)
		opening(14, -34, 22, 10)
	case 1: // beacon
		p.polygon(-15, 24, -9, -62, -14, -66, -14, -70, -9, -70, -9, -88, -13, -88, -1, -99, 0, -109, 1, -99, 13, -88, 9, -88, 9, -70, 14, -70, 14, -66, 9, -62, 15, 24)
		opening(-5, -85, 10, -72)
		opening(-2.5, -46, 5, -35)
	case 2: // ring gate
		p.disc(pt(0, -46), 40).disc(pt(0, -46), 31).fill(white)
		p.polygon(-40, 24, -30, -3, -20, -3, -16, -14, 16, -14, 20, -3, 30, -3, 40, 24).polygon(0, -60, 7, -46, 0, -32, -7, -46)
	default: // observatory
		p.disc(pt(0, -36), 23).fill(white)
		p.path(6, -48, 30, -70).stroke(white, 7)
		p.polygon(-27, 24, -27, -33, 27, -33, 27, -14, 44, -14, 44, 24)
		opening(-16, -11, 6, -1)
		opening(10, -11, 6, -1)
	}
	p.fill(white)
}

func cloud(p pen, variant int) {
	random := dice(variant + 7)
	for row := range 4 {
		width := []float64{46, 104, 132, 64}[row] * (0.7 + 0.3*random.Float64())
		p.box(-width/2+26*(random.Float64()-0.5), -12+5.5*float64(row), width, 6, 3)
	}
	p.fill(white)
}
