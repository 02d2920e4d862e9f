package route

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// A key sums up all that matters to the rest of a run, so that ways which meet are searched once.
type key struct {
	whole uint64
	// near leaves out hazards that are more than a view ahead. Sprinting meets a patrol at any of dozens of points
	// in its beat, and failing in each would search all the course before it again.
	near uint64
}

// A digest is a hash of the numbers added to it.
type digest uint64

func (d *digest) add(numbers ...int) {
	for _, n := range numbers {
		*d = (*d ^ digest(n)) * 0x9e3779b97f4a7c15
		*d ^= *d >> 29
	}
}

// fine counts thousandths. Ways that sprint at different ticks differ by rounding, and should still meet.
func fine(x float64) int { return int(math.Round(x * 1000)) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func keyOf(w *sim.World, r archetypes.Runner) key {
	near, far := digest(1), digest(1)
	near.add(fine(r.Position.X), fine(r.Position.Y), fine(r.Velocity.Y), int(r.Side), int(r.Held))
	near.add(r.Footing, r.JumpBuffer, r.FlipBuffer, r.Slide)
	near.add(bit(r.Grounded), bit(r.Jumping), bit(r.Sliding), bit(r.Diving), bit(r.Sprinting))
	for _, p := range archetypes.Platforms.In(w) {
		if p.Cracked > 0 && p.Right() > r.Position.X {
			near.add(int(p.ID), p.Cracked*bit(!p.Fallen))
		}
	}
	addHazard := func(id sim.ID, rightmost, x float64, state ...int) {
		switch {
		case rightmost <= r.Position.X:
		case x < r.Position.X+level.ViewWidth:
			near.add(int(id))
			near.add(state...)
		default:
			far.add(state...)
		}
	}
	for _, p := range archetypes.Patrollers.In(w) {
		addHazard(p.ID, p.To.X+p.Size.X, p.From.X, fine(p.Position.X), fine(p.Position.Y), bit(p.Returning))
	}
	for _, f := range archetypes.Flyers.In(w) {
		addHazard(f.ID, f.Position.X+f.Size.X, f.Position.X, fine(f.Position.X), fine(f.Position.Y), fine(f.AimY), int(f.Phase))
	}
	far.add(int(near))
	return key{whole: uint64(far), near: uint64(near)}
}

// recall returns the outlook of a moment like this one, if there has been one.
func (s *Search) recall(m *moment) (ahead outlook, known bool) {
	if !m.keyed {
		return outlook{}, false
	}
	if _, wins := s.wins[m.key.whole]; wins {
		return outlook{wins: true}, true
	}
	ahead.Failure, known = s.fails[m.key.near]
	return ahead, known
}

func (s *Search) remember(m *moment, ahead outlook) {
	switch {
	case !m.keyed:
	case ahead.wins:
		s.wins[m.key.whole] = struct{}{}
	default:
		s.fails[m.key.near] = ahead.Failure
	}
}
