package terrain

import (
	"math"

	"tunecade/internal/num"
)

// Slide moves a cell for a time, and returns where it ends up, not yet wrapped, and its velocity there. It finds each
// contact exactly, so no speed takes a cell through a rock or through a gap that is too narrow for it.
func (m *Map) Slide(from, velocity num.Vec, radius, seconds float64) (to, after num.Vec) {
	const contacts = 4 // after which the cell is wedged
	rocks := m.rocks.near(from, radius+num.Mul(velocity.Len(), seconds))
	var gone num.Vec
	for range contacts {
		move, share, met := velocity.Scale(seconds), 1.0, disc{}
		for _, rock := range rocks {
			sooner := hit(rock, gone, move, radius)
			if sooner < share {
				share, met = sooner, rock
			}
		}
		gone = gone.Add(move.Scale(share))
		if share == 1 {
			return from.Add(gone), velocity
		}
		velocity = glance(velocity, gone.Sub(met.At).WithLen(1))
		seconds = num.Mul(seconds, 1-share)
	}
	return from.Add(gone), num.Vec{}
}

// glance returns the part of a velocity that runs along a surface. A cell that hits dead on is tipped to one side.
func glance(velocity, normal num.Vec) num.Vec {
	const tip = 0.2 // share of the speed
	along, speed := normal.Cross(velocity), velocity.Len()
	if math.Abs(along) < speed/100 {
		along = math.Copysign(num.Mul(tip, speed), along+graze)
	}
	return num.V(-normal.Y, normal.X).Scale(along)
}

// Grow returns a cell's place and radius once it has grown towards a size. It is pushed clear of the rocks beside it,
// and grows less where it would be wedged between them.
func (m *Map) Grow(at num.Vec, radius, wanted float64) (num.Vec, float64) {
	const tries = 3
	if !m.HasRocks() || wanted == radius || m.ClearOfRocks(at, wanted+radius) {
		return at, wanted
	}
	for range tries {
		shift, ok := m.shove(at, wanted, radius)
		moved := m.torus.Wrap(at.Add(shift))
		if ok && m.Open(Body{At: at, Radius: radius}, shift) && !m.caged(moved, wanted) {
			return moved, wanted
		}
		wanted = num.Lerp(radius, wanted, 0.5)
	}
	return at, radius
}

// shove returns a move, of less than farthest, that takes a cell out of every rock.
func (m *Map) shove(at num.Vec, radius, farthest float64) (shift num.Vec, ok bool) {
	const rounds, spare = 12, 0.05 // px
	rocks := m.rocks.near(at, radius+farthest)
	for range rounds {
		ok = true
		for _, rock := range rocks {
			out := shift.Sub(rock.At)
			if out.Within(rock.Radius + radius - graze) {
				shift, ok = rock.At.Add(out.WithLen(rock.Radius+radius+spare)), false
			}
		}
		if ok {
			return shift, shift.Within(farthest)
		}
	}
	return shift, false
}

// caged reports whether a cell could not get past the rocks beside it in any direction.
func (m *Map) caged(at num.Vec, radius float64) bool {
	past := 0.0
	for _, rock := range m.rocks.near(at, radius+radius) {
		past = max(past, radius+rock.Radius+rock.Radius)
	}
	for _, heading := range compass {
		to, _ := m.Slide(at, heading, radius, past+past)
		if !to.Sub(at).Within(past) {
			return false
		}
	}
	return true
}

// Free returns a place close by at which a cell is inside no rock: the same one, if it is in none there or no other is found.
func (m *Map) Free(at num.Vec, radius float64) num.Vec {
	const step, widening = 2, 1.25 // px, and how much farther each ring of tries lies than the last
	if m.ClearOfRocks(at, radius) {
		return at
	}
	shift, ok := m.shove(at, radius, radius)
	if ok {
		return m.torus.Wrap(at.Add(shift))
	}
	for distance := float64(step); distance < max(m.torus.X, m.torus.Y); distance = num.Mul(distance, widening) {
		for _, heading := range compass {
			place := m.torus.Wrap(at.Add(heading.Scale(distance)))
			if m.ClearOfRocks(place, radius) {
				return place
			}
		}
	}
	return at
}

// compass is evenly spread headings, as turns away from straight ahead: the least first, to each side by turns.
var compass = func() (headings [16]num.Vec) {
	for i := range headings {
		headings[i] = num.Heading(float64((i+1)/2*(i%2*2-1)) / float64(len(headings)))
	}
	return headings
}()
