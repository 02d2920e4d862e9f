package view

import "math"

// scatter returns a number from 0 up to 1 that depends only on its arguments. Scenery is placed
// with it, so it needs no memory and looks the same on every visit.
func scatter(n, salt int) float64 {
	h := uint32(n)*0x9e3779b1 + uint32(salt)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// rolling is smooth noise from 0 to 1, with about one hill in two units of x.
func rolling(x float64, salt int) float64 {
	n := floor(x)
	from, to := scatter(n, salt), scatter(n+1, salt)
	return from + (to-from)*ease(x-float64(n))
}

// ease rises smoothly from 0 to 1 as t does, and is flat beyond.
func ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

func floor(x float64) int { return int(math.Floor(x)) }
