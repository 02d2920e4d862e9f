package num

import "math"

// Torus is the size of a plane whose opposite edges are joined.
type Torus Vec

// Wrap returns p moved into [0, X) by [0, Y).
func (t Torus) Wrap(p Vec) Vec { return Vec{wrap(p.X, t.X), wrap(p.Y, t.Y)} }

// Holds reports whether p needs no wrapping. As bits, positive numbers keep their
// order and negative ones are greater still, so one comparison checks both ends.
func (t Torus) Holds(p Vec) bool {
	return math.Float64bits(p.X) < math.Float64bits(t.X) && math.Float64bits(p.Y) < math.Float64bits(t.Y)
}

// Between returns the shortest way from a to b, which may cross the seam.
// Both must be wrapped.
func (t Torus) Between(a, b Vec) Vec { return Vec{shortest(b.X-a.X, t.X), shortest(b.Y-a.Y, t.Y)} }

func wrap(x, size float64) float64 {
	if x >= 0 && x < size {
		return x
	}
	if x <= -size || x >= size {
		x = math.Mod(x, size)
	}
	if x < 0 {
		x += size
	}
	if x >= size { // a tiny negative x rounds up to size
		return 0
	}
	return x
}

func shortest(d, size float64) float64 {
	if d+d > size {
		return d - size
	}
	if d+d < -size {
		return d + size
	}
	return d
}
