package art

import "image"

func obstacleSprites() []sprite {
	return []sprite{
		{"spark", 1, image.Rect(-20, -20, 20, 20), spark},
		{"spike", 1, image.Rect(-21, -42, 21, 3), spike},
		{"saw", 1, image.Rect(-33, -33, 33, 33), saw},
		{"beam.shaft", 1, image.Rect(-38, 0, 38, 40), beamShaft},
		{"beam.end", 1, image.Rect(-42, -26, 42, 4), beamEnd},
	}
}

// spike is a cluster of crystals, 35 by 35, standing on y = 0.
func spike(p pen, _ int) {
	crystal := func(x, halfWidth, tipX, height float64) {
		p.polygon(x-halfWidth, 0, tipX, -height, x+halfWidth, 0).solid(red)
		p.polygon(x+halfWidth/4, 0, tipX, -height, x+halfWidth, 0).fill(darkRed)
		p.polygon(x-halfWidth*0.7, -height*0.22, tipX, -height, x-halfWidth*0.35, -height*0.3).fill(white)
	}
	crystal(-10, 6, -14, 19)
	crystal(10, 6, 14, 22)
	crystal(0, 10.5, 0, 36)
}

// saw has a radius of 28.
func saw(p pen, _ int) {
	const teeth = 10
	var centre point
	var xy []float64
	for i := range teeth {
		angle := 360 * float64(i) / teeth
		for _, c := range []point{reach(centre, angle, 20.5), reach(centre, angle-3, 29.5), reach(centre, angle+18, 25.5)} {
			xy = append(xy, c.X, c.Y)
		}
	}
	p.polygon(xy...).solid(steel)
	p.disc(centre, 17.5).solid(red)
	for i := range 3 {
		p.turned(centre, 120*float64(i), func() {
			p.DrawArc(0, 0, 12, 0, 1.1)
			p.stroke(darkRed, 4)
			p.DrawArc(0, 0, 14.5, 1.4, 1.9)
			p.stroke(blush, 1.4)
		})
	}
	p.disc(centre, 4.5).solid(cream)
}

// beamShaft is 70 wide and repeats downwards. Its chevrons point the way under.
func beamShaft(p pen, _ int) {
	p.box(-33.5, -10, 67, 60, 0).solid(iron)
	p.box(-33.5, -10, 4, 60, 0).fill("#7f78b4")
	p.box(-25, -10, 50, 60, 0).fill(ink)
	for y := -40.0; y < 80; y += 40 {
		p.polygon(-23, y, 0, y+15, 23, y, 23, y+19, 0, y+34, -23, y+19).fill(red)
		p.polygon(-23, y, 0, y+15, 23, y, 23, y+2.5, 0, y+17.5, -23, y+2.5).fill(blush)
	}
}

// beamEnd caps the shaft, with its teeth on y = 0.
func beamEnd(p pen, _ int) {
	for x := -34.0; x < 30; x += 13.6 {
		p.polygon(x, -10, x+6.8, -1, x+13.6, -10).solid(steel)
	}
	p.box(-36.5, -23, 73, 13, 3).solid(red)
	p.box(-36.5, -14, 73, 4, 2).fill(darkRed)
	p.path(-31, -20, 31, -20).stroke(white, 1.6)
}
