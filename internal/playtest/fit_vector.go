package playtest

import "math"

// A vector has a number for each dial, or for each target. It never changes once it is shared.
type vector []float64

// plus returns v and so many times w.
func (v vector) plus(times float64, w vector) vector {
	sum := make(vector, len(v))
	for i := range v {
		sum[i] = v[i] + times*w[i]
	}
	return sum
}

// towards returns the point that is a share of the way from v to w.
func (v vector) towards(w vector, share float64) vector { return v.plus(share, w.plus(-1, v)) }

func (v vector) dot(w vector) (sum float64) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}

func (v vector) length() float64 { return math.Sqrt(v.dot(v)) }

// largest is the size of the number that is furthest from 0.
func (v vector) largest() (most float64) {
	for _, x := range v {
		most = max(most, math.Abs(x))
	}
	return most
}
