package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/pathfinder"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// blame names the obstacle in a proof: the hazard or the crumbling without which the proof would not hold,
// or else the lie of the ground.
func (c *checker) blame(p pathfinder.Proof) Finding {
	const mostTried = 8
	var suspects []int
	for i := range c.Level.Things {
		t := &c.Level.Things[i]
		inReach := t.X <= p.Alive+c.Tuning.Runner.Width && t.Right()+t.Travel >= p.Standing-pathfinder.Flight(c.Level, c.Tuning, p.Standing)
		if inReach && (isHazard(t) || t.Crumbles) {
			suspects = append(suspects, i)
		}
	}
	slices.SortStableFunc(suspects, func(a, b int) int {
		return cmp.Compare(distance(&c.Level.Things[a], p.Standing), distance(&c.Level.Things[b], p.Standing))
	})
	if len(suspects) == 0 || !c.passesWithout(p, suspects...) {
		return c.blameGround(p.Standing).proved()
	}
	for _, i := range suspects[:min(len(suspects), mostTried)] {
		if c.passesWithout(p, i) {
			return c.blameThing(i, p.Standing).proved()
		}
	}
	found := c.blameThing(suspects[0], p.Standing)
	found.Text += ", nor past what is beside it"
	return found.proved()
}

func isHazard(t *level.Thing) bool { return things.Named(t.Kind).Past != nil }

func (f Finding) proved() Finding {
	f.Fatal = true
	return f
}

// passesWithout reports whether a runner may get beyond a proof's limit, with some hazards gone and some platforms firm.
func (c *checker) passesWithout(p pathfinder.Proof, suspects ...int) bool {
	eased := *c.Level
	eased.Things = nil
	for i, t := range c.Level.Things {
		suspected := slices.Contains(suspects, i)
		t.Crumbles = t.Crumbles && !suspected
		if t.IsPlatform() || !suspected {
			eased.Things = append(eased.Things, t)
		}
	}
	return !p.Holds(c.ctx, &eased, c.Tuning)
}

// guess names what seems to be in the way, from how the farthest attempt ended and where it last stood.
func (c *checker) guess(end *sim.World, standing float64) Finding {
	found := c.blameGround(standing)
	// A hazard's cause of death is the name of its kind.
	killer := c.nearest(runnerOf(end).Position.X, func(t *level.Thing) bool { return t.Kind == end.Run.Fates[0].String() })
	if killer < 0 { // it may have flipped into the void rather than meet what was in the way
		killer = c.first(func(t *level.Thing) bool { return isHazard(t) && t.X >= standing && t.X < found.At.X })
	}
	if killer >= 0 {
		found = c.blameThing(killer, standing)
	}
	found.Text = "it seems that " + found.Text + ", but the search gave up before it had tried everything"
	return found
}

func (c *checker) blameThing(i int, standing float64) Finding {
	t := &c.Level.Things[i]
	if t.IsPlatform() {
		at := num.V(num.Clamp(standing, t.X, t.Right()), t.Side.Y(t.Height))
		return Finding{Thing: i, At: at, Text: "this platform crumbles before the runner can get across it"}
	}
	return Finding{Thing: i, At: c.placeOf(i), Text: fmt.Sprintf("no move gets past the %s at x = %.0f", t.Kind, t.X)}
}

// blameGround names the wall or the gap that follows the last x at which the runner stands.
func (c *checker) blameGround(standing float64) Finding {
	things, front := c.Level.Things, standing+c.Tuning.Runner.Width
	next := c.first(func(t *level.Thing) bool { return t.IsPlatform() && t.X >= front-1 })
	last := c.nearestGround(standing)
	edge := things[last].Right()
	switch {
	case next >= 0 && things[next].X <= edge:
		return Finding{Thing: next, At: c.placeOf(next), Text: fmt.Sprintf("no move gets past the wall at x = %.0f", things[next].X)}
	case c.first(func(t *level.Thing) bool { return t.IsPlatform() && t.X <= edge && t.Right() > edge }) >= 0:
		return Finding{Thing: last, At: c.endOf(last), Text: fmt.Sprintf("no move gets on to other ground before this ends, at x = %.0f", edge)}
	case next < 0:
		return Finding{Thing: last, At: c.endOf(last), Text: fmt.Sprintf("the ground ends at x = %.0f, out of reach of the finish", edge)}
	}
	text := fmt.Sprintf("no jump or flip crosses the gap of %.0f px from x = %.0f", things[next].X-edge, edge)
	return Finding{Thing: next, At: c.placeOf(next), Text: text}
}

func (c *checker) endOf(platform int) num.Vec {
	return num.V(c.Level.Things[platform].Right(), c.placeOf(platform).Y)
}

// nearestGround returns the index of the platform that a runner at x is level with and that ends soonest,
// or else of the nearest.
func (c *checker) nearestGround(x float64) int {
	const rounding = 1 // px
	best := c.nearest(x, (*level.Thing).IsPlatform)
	for i := range c.Level.Things {
		t := &c.Level.Things[i]
		if t.IsPlatform() && distance(t, x) < rounding && t.Right() < c.Level.Things[best].Right() {
			best = i
		}
	}
	return best
}

// nextAfter returns the index of the first thing, besides scenery, to begin beyond x, or -1.
func (c *checker) nextAfter(x float64) int {
	return c.first(func(t *level.Thing) bool { return t.X > x && !things.Named(t.Kind).Scenery })
}

// first returns the index of the leftmost wanted thing, or -1.
func (c *checker) first(wanted func(*level.Thing) bool) int {
	return c.nearest(-2*level.Farthest, wanted)
}

// nearest returns the index of the wanted thing whose span is nearest to x, or -1.
func (c *checker) nearest(x float64, wanted func(*level.Thing) bool) int {
	best, least := -1, math.Inf(1)
	for i := range c.Level.Things {
		t := &c.Level.Things[i]
		away := distance(t, x)
		if away < least && wanted(t) {
			best, least = i, away
		}
	}
	return best
}

func distance(t *level.Thing, x float64) float64 { return math.Abs(x - num.Clamp(x, t.X, t.Right())) }
