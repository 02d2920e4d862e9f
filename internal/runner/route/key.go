package route

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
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

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

var movingPieces = sim.NewQuery[struct {
	*components.Position
	*components.Size
	*components.Velocity
}](components.PieceTag)

func (s *Search) keyOf(w *sim.World, r *archetypes.Runner) key {
	// Ways that sprint at different ticks differ by rounding, and should still meet.
	runnerGrain, hazardGrain := 0.001, 0.001 // px
	if s.Rough {
		runnerGrain, hazardGrain = 3, 30
	}
	fine := func(x float64) int { return int(math.Round(x / runnerGrain)) }
	coarse := func(x float64) int { return int(math.Round(x / hazardGrain)) }

	near, far := digest(1), digest(1)
	near.add(fine(r.Position.X), fine(r.Position.Y), coarse(r.Velocity.Y), int(r.Side), int(r.Held))
	near.add(r.Footing, r.JumpBuffer, r.FlipBuffer, r.Slide, r.Slid)
	near.add(bit(r.Grounded), bit(r.Jumping), bit(r.Sliding), bit(r.Diving), bit(r.Sprinting))
	if s.Spends != nil {
		near.add(r.Charge, bit(r.Shielded))
	}
	if s.Spends != nil || s.Gather {
		near.addBeside(w, r)
	}
	for _, p := range archetypes.Platforms.In(w) {
		if p.Cracked > 0 && p.Right() > r.Position.X {
			near.add(int(p.Left()), int(p.Surface()), p.Cracked*bit(!p.Fallen))
		}
	}
	for _, m := range movingPieces.In(w) {
		state := [...]int{coarse(m.Position.X), coarse(m.Position.Y), coarse(m.Velocity.X / 10), coarse(m.Velocity.Y / 10)}
		switch {
		case m.Position.X+m.Size.X <= r.Position.X:
		case m.Position.X < r.Position.X+level.ViewWidth:
			near.add(state[:]...)
		default:
			far.add(state[:]...)
		}
	}
	far.add(int(near))
	return key{whole: uint64(far), near: uint64(near)}
}

// addBeside adds which pieces are left beside the runner. Those behind it no longer matter, and it has touched none ahead.
func (d *digest) addBeside(w *sim.World, r *archetypes.Runner) {
	var sum digest // in any order
	for _, p := range archetypes.Pieces.In(w) {
		if p.Position.X < r.Position.X+r.Size.X && r.Position.X < p.Position.X+p.Size.X {
			one := digest(1)
			one.add(int(p.Position.X), int(p.Position.Y))
			sum += one
		}
	}
	d.add(int(sum >> 1))
}

// State sums up all that matters to the rest of a run on a course, for this search. Unlike a hash, it leaves out the seed and the score.
func (s *Search) State(w *sim.World) uint64 { return s.keyOf(w, archetypes.RunnerOf(w)).whole }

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
