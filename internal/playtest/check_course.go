package playtest

import (
	"fmt"
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/route"
	"tunecade/internal/sim"
)

func (c *checker) checkCourse() {
	f := newPathfinder(c)
	c.Verdict = f.find()
	if c.ctx.Err() != nil {
		return
	}
	w := c.NewWorld()
	for _, b := range f.buttons {
		c.Route = extend(c.Route, runnerOf(w).Box().Centre())
		w.Step(sim.Inputs{b})
	}
	c.Route = append(c.Route, runnerOf(w).Box().Centre())
	c.measureTakeOffs(f.buttons, f.end)
	c.lookOverCourse()

	switch thing, text := c.blame(f.stuck, w); c.Verdict {
	case route.Impassable:
		c.fail(thing, c.placeOf(thing), "%s", text)
	case route.Undecided:
		text = fmt.Sprintf("the search gave up at x = %.0f; it seems that %s", f.stuck, text)
		c.conclude(route.Undecided, Finding{Thing: thing, At: c.placeOf(thing), Text: text})
	}
}

func runnerOf(w *sim.World) archetypes.Runner { return archetypes.Runners.In(w)[0] }

// lookOverCourse warns of what is plain without playing.
func (c *checker) lookOverCourse() {
	l := c.Level
	start := l.Start()
	if l.Finish != 0 && l.Finish <= l.Things[start].X {
		c.warn(start, c.placeOf(start), "the finish is behind the start, so the run is won at once")
	}
	for i, support := range l.Supports() {
		if t := &l.Things[i]; support < 0 {
			c.warn(i, c.placeOf(i), "no platform is under the %s at x = %.0f", t.Kind, t.X)
		} else if t.IsPlatform() && t.Right() <= l.Things[start].X {
			c.warn(i, c.placeOf(i), "this platform is behind the start, which is on the platform written first")
		}
	}
}

// blame names what stops a runner who can stand no farther than stuck, and whose farthest attempt ended as w has.
func (c *checker) blame(stuck float64, w *sim.World) (thing int, text string) {
	if cause := w.Run.Fates[0]; cause != components.Fell && cause != components.HitWall {
		// A hazard's cause of death is the name of its kind.
		death := runnerOf(w).Position.X
		if hazard := c.nearest(death, func(t *level.Thing) bool { return t.Kind == cause.String() }); hazard >= 0 {
			return hazard, fmt.Sprintf("no move gets past the %s at x = %.0f", cause, c.Level.Things[hazard].X)
		}
	}
	last := c.nearest(stuck, func(t *level.Thing) bool { return t.IsPlatform() && t.X <= stuck+c.Tuning.Runner.Width })
	next := c.nearest(stuck, func(t *level.Thing) bool { return t.IsPlatform() && t.X > stuck+c.Tuning.Runner.Width-1 })
	from := &c.Level.Things[last]
	switch {
	case from.Crumbles && from.Right() > stuck+2*c.Tuning.Runner.Width:
		return last, "this platform crumbles before the runner can get across it"
	case next < 0:
		return last, fmt.Sprintf("the ground ends at x = %.0f, out of reach of the finish", from.Right())
	}
	to := &c.Level.Things[next]
	if to.X <= from.Right() {
		return next, fmt.Sprintf("no move gets past the wall at x = %.0f", to.X)
	}
	return next, fmt.Sprintf("no jump or flip crosses the gap of %.0f px from x = %.0f", to.X-from.Right(), from.Right())
}

// nearest returns the index of the wanted thing whose span is nearest to x, or -1.
func (c *checker) nearest(x float64, wanted func(*level.Thing) bool) int {
	best, least := -1, math.Inf(1)
	for i := range c.Level.Things {
		t := &c.Level.Things[i]
		if away := math.Abs(x - num.Clamp(x, t.X, t.Right())); away < least && wanted(t) {
			best, least = i, away
		}
	}
	return best
}
