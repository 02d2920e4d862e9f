package art

// spark is a plump star with four blunt points, so that nobody takes it for a blade.
func spark(p pen, _ int) {
	star := func(radius float64) pen {
		start := reach(point{}, -12, 0.86*radius)
		p.MoveTo(start.X, start.Y)
		for degrees := 0.0; degrees < 360; degrees += 90 {
			tip, past := reach(point{}, degrees, 1.2*radius), reach(point{}, degrees+12, 0.86*radius)
			waist, next := reach(point{}, degrees+45, 0.5*radius), reach(point{}, degrees+78, 0.86*radius)
			p.QuadraticTo(tip.X, tip.Y, past.X, past.Y)
			p.QuadraticTo(waist.X, waist.Y, next.X, next.Y)
		}
		p.ClosePath()
		return p
	}
	star(16).solid(amber)
	star(12.5).fill("#ffe366")
	star(6.5).fill(white)
}
