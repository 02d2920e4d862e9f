// Package unportable holds the two faults that the arithmetic check must find.
package unportable

import "math"

// Fused multiplies and adds with one rounding on arm64.
func Fused(a, b, c float64) float64 { return a*b + c }

// Sine differs between CPUs in its last bits.
func Sine(x float64) float64 { return math.Sin(x) }
