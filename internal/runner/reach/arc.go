// Package reach works out what a jump, a flip or a slide can get past, and
// when it must begin. The course generator keeps its promise of fairness with
// it, and model players aim with it.
//
// Times are seconds on the run's clock. At the minimum pace the runner's x is
// a function of that clock alone, so everything here is reasoned in time and
// holds for any pace curve.
package reach

import (
	"math"

	"tunecade/internal/num"
	"tunecade/tuning"
)

// Drop returns how far gravity moves a body in a time, beyond what its
// velocity does. Movement steps with it too, so ticks land exactly on an [Arc].
func Drop(gravity, seconds float64) float64 { return num.Half(gravity * seconds * seconds) }

// Arc is a flight from a surface. Velocity points away from gravity.
type Arc struct{ Velocity, Gravity float64 }

// JumpArc returns the flight of a jump that is held to its full height.
func JumpArc(t *tuning.Tuning) Arc { return Arc{t.Jump.Velocity, t.Jump.Gravity} }

// BounceArc returns the flight after a stomp.
func BounceArc(t *tuning.Tuning) Arc {
	return Arc{num.Mul(t.Jump.Velocity, t.Walker.Bounce), t.Jump.Gravity}
}

// Height returns the height above the start after a time.
func (a Arc) Height(seconds float64) float64 {
	return num.Mul(a.Velocity, seconds) - Drop(a.Gravity, seconds)
}

// RiseTime returns the time to the apex.
func (a Arc) RiseTime() float64 { return a.Velocity / a.Gravity }

// Apex returns the greatest height.
func (a Arc) Apex() float64 { return a.Height(a.RiseTime()) }

// AirTime returns the time until the arc is back at its starting height.
func (a Arc) AirTime() float64 { return a.RiseTime() + a.RiseTime() }

// Above returns when the arc rises past a height and when it falls back
// through it. For a height below the start, up is negative.
func (a Arc) Above(height float64) (up, down float64, ok bool) {
	square := num.Mul(a.Velocity, a.Velocity) - num.Mul(a.Gravity+a.Gravity, height)
	if square < 0 {
		return 0, 0, false
	}
	root := math.Sqrt(square)
	return (a.Velocity - root) / a.Gravity, (a.Velocity + root) / a.Gravity, true
}
