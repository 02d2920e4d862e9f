// Package num is arithmetic that gives the same bits on every CPU.
//
// Go may fuse a*b+c into one instruction with one rounding, and does on arm64
// and GOAMD64=v3. An explicit float64(a*b) forbids that. The helpers here hide
// those conversions, so the simulation reads as ordinary vector maths.
package num

import "math"

// Vec is a point or a direction. Y points down.
type Vec struct{ X, Y float64 }

// V is shorthand for a [Vec] literal.
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v - o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{Mul(v.X, k), Mul(v.Y, k)} }

// Dot returns the dot product.
func (v Vec) Dot(o Vec) float64 { return Mul(v.X, o.X) + Mul(v.Y, o.Y) }

// Cross is positive when o lies clockwise of v on the screen.
func (v Vec) Cross(o Vec) float64 { return Mul(v.X, o.Y) - Mul(v.Y, o.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Within reports whether v is shorter than length.
func (v Vec) Within(length float64) bool { return v.Dot(v) < Mul(length, length) }

// WithLen returns v at the given length. The zero vector stays zero.
func (v Vec) WithLen(length float64) Vec {
	now := v.Len()
	if now == 0 {
		return v
	}
	return v.Scale(length / now)
}

// Limit shortens v to at most length.
func (v Vec) Limit(length float64) Vec {
	if v.Within(length) {
		return v
	}
	return v.WithLen(length)
}

// Lerp returns the point that is share of the way from v to o.
func (v Vec) Lerp(o Vec, share float64) Vec { return v.Add(o.Sub(v).Scale(share)) }

// Approach moves v straight towards goal by at most step.
func (v Vec) Approach(goal Vec, step float64) Vec { return v.Add(goal.Sub(v).Limit(step)) }

// Closest returns the shortest that the way between two things was during the tick, from what it is now and how it has changed.
func Closest(apart, moved Vec) Vec {
	if parting := apart.Dot(moved); parting > 0 {
		return apart.Sub(moved.Scale(min(1, parting/moved.Dot(moved))))
	}
	return apart
}
