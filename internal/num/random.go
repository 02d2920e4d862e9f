package num

import "math/rand/v2"

// Random is a seeded stream of random numbers. It is a plain value: a copy
// goes on from the same place, which is how snapshots keep it.
type Random struct{ source rand.PCG }

// NewRandom returns one of a seed's independent streams.
func NewRandom(seed, stream uint64) Random {
	// PCG starts alike from seeds that are alike, so scramble them first.
	scrambler := rand.NewPCG(seed, stream)
	return Random{*rand.NewPCG(scrambler.Uint64(), scrambler.Uint64())}
}

// Branch returns a new stream that depends on this one, and leaves this one where it is.
func (r *Random) Branch() Random {
	source := r.source
	return NewRandom(source.Uint64(), source.Uint64())
}

// Float returns a number in [0, 1).
func (r *Random) Float() float64 { return Mul(float64(r.source.Uint64()>>11), 1.0/(1<<53)) }

// Between returns a number between a and b, given in either order.
func (r *Random) Between(a, b float64) float64 { return Lerp(a, b, r.Float()) }

// IntBetween returns a whole number from a to b inclusive, given in either order.
func (r *Random) IntBetween(a, b int) int {
	low, high := min(a, b), max(a, b)
	return low + int(r.Float()*float64(high-low+1))
}

// Chance returns true with probability p.
func (r *Random) Chance(p float64) bool { return r.Float() < p }

// Heading returns a unit vector in any direction.
func (r *Random) Heading() Vec { return Heading(r.Float()) }

// Normal returns a bell-shaped number with mean 0 and deviation 1. It sums
// twelve uniform draws, because the exact methods need a logarithm.
func (r *Random) Normal() float64 {
	sum := -6.0
	for range 12 {
		sum += r.Float()
	}
	return sum
}
