package num

import "math"

// Heading returns the unit vector at an angle given in turns: 0 points right
// and 0.25 down. It stands in for math.Sin and math.Cos, whose last bits differ
// between CPUs.
func Heading(turns float64) Vec {
	angle := Mul(turns-math.Round(turns), 2*math.Pi)
	// The Taylor series of e^(i*angle). Within half a turn, 28 terms reach 1e-15.
	sum, term := V(1, 0), V(1, 0)
	for n := 1.0; n < 28; n++ {
		term = V(-term.Y, term.X).Scale(angle / n)
		sum = sum.Add(term)
		// A small angle needs few terms: from here on, all would be rounded away.
		swamping := math.Abs(term.X+term.Y) * (1 << 55)
		if swamping < math.Abs(sum.X) && swamping < math.Abs(sum.Y) {
			break
		}
	}
	return sum
}

// Turn rotates the unit vector v towards the unit vector goal, by at most the
// angle of limit, which is a [Heading] of under half a turn.
func (v Vec) Turn(goal, limit Vec) Vec {
	if v.Dot(goal) >= limit.X {
		return goal
	}
	if v.Cross(goal) < 0 {
		limit.Y = -limit.Y
	}
	return v.Rotate(limit)
}

// Rotate turns v by the angle of a [Heading].
func (v Vec) Rotate(by Vec) Vec { return v.Scale(by.X).Add(V(-v.Y, v.X).Scale(by.Y)) }
