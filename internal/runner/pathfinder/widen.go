package pathfinder

import (
	"cmp"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

const (
	// easy is the window, in ticks, that is not worth a harder move to widen. The novice hits it 93 times in 100.
	easy = sim.TicksPerSecond / 4

	// One try at widening a window may spend placeWork, and all those of a leg wideningWork; see [route.Search.Budget].
	placeWork, wideningWork = 700_000, 20_000_000
)

// A walked leg is the way through it, and the world at its end.
type walked struct {
	buttons []components.Buttons
	presses []route.Press
	end     *sim.Snapshot
}

// walkWidened adds the way that was just found, or one that is easier. The search so far has cared only for the
// tightest window, and has taken a plain jump with little to spare where a sprinting one has plenty. Left so, a gap
// would seem to get easier on being widened past the reach of the plain jump.
func (f *finder) walkWidened(until float64) bool {
	leg, ok := f.walkLeg(until)
	if !ok {
		return false
	}
	f.widen(leg)
	if f.widened != nil && f.try().Found {
		if other, ok := f.walkLeg(until); ok && strain(other.presses) < strain(leg.presses) {
			leg = other
		}
	}
	f.add(leg)
	return true
}

// strain grows with how many windows are short of easy, and by how much.
func strain(presses []route.Press) (sum int) {
	for _, p := range presses {
		short := max(0, easy-p.Ticks)
		sum += short * short
	}
	return sum
}

// widen finds how wide each window of a leg could be, by searching only the place round it. The tightest go first.
func (f *finder) widen(leg walked) {
	tight := slices.DeleteFunc(slices.Clone(leg.presses), func(p route.Press) bool { return p.Ticks >= easy })
	slices.SortStableFunc(tight, func(a, b route.Press) int { return cmp.Compare(a.Ticks, b.Ticks) })
	goal, limit := f.search.Goal, f.spent+f.budget(wideningWork)
	for _, p := range tight {
		if f.spent > limit {
			break
		}
		flight := f.flight(p.To.X)
		f.search.Goal = min(goal, p.To.X+flight)
		f.widenOne(p, f.approach(leg, p.From.X-flight), num.Mul(flight, 0.25))
	}
	f.search.Goal = goal
}

// approach returns the world as it is when a leg's way gets to an x.
func (f *finder) approach(leg walked, x float64) *sim.Snapshot {
	f.world.Restore(f.start)
	for _, b := range leg.buttons {
		if archetypes.RunnerOf(f.world).Position.X >= x {
			break
		}
		f.world.Step(sim.Inputs{b})
	}
	return f.world.Snapshot()
}

// widenOne asks for the widest window that can be had within some px of a press, if that is wider than its own.
func (f *finder) widenOne(p route.Press, from *sim.Snapshot, margin float64) {
	f.widened = append(f.widened, stretch{from: p.From.X - margin, to: p.To.X + margin})
	place := &f.widened[len(f.widened)-1]
	low, high := p.Ticks, easy
	place.window = high // and if that fails, climb from below, since to fail is what costs
	for low < high {
		if f.tryFrom(from, placeWork).Found {
			low = place.window
		} else {
			high = place.window - 1
		}
		place.window = low + 1
	}
	place.window = low
	if low == p.Ticks {
		f.widened = f.widened[:len(f.widened)-1]
	}
}

// everyMoveAt reports whether an x is in a hard stretch, a widened one, or the run-up to that.
func (f *finder) everyMoveAt(x float64) bool {
	return f.hard.hold(x) || slices.ContainsFunc(f.widened, func(w stretch) bool { return w.from-(w.to-w.from) <= x && x <= w.to })
}
