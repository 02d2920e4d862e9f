package check

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/runner/pathfinder"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

func (c *checker) checkCourse() {
	way, err := pathfinder.Find(c.ctx, c.NewWorld(), pathfinder.Options{Effort: c.effort, Suspect: c.suspect})
	if err != nil {
		return
	}
	for _, at := range way.Unmeasured {
		c.warn(-1, at, "the windows from x = %.0f on could not be measured, and may be very tight", at.X)
	}
	c.Buttons = way.Buttons
	end, standing := c.traceRoute(way.Through)
	c.notePresses(way.Presses)
	c.lookOverCourse()
	switch {
	case way.Through:
		c.Verdict = Beatable
		c.chaseMedals()
		c.tryCheckpoints()
	case way.Proof != nil:
		c.conclude(Unbeatable, c.blame(*way.Proof))
	default:
		c.conclude(Undecided, c.guess(end, standing))
	}
}

func runnerOf(w *sim.World) archetypes.Runner { return archetypes.Runners.In(w)[0] }

// traceRoute plays the way from the start, and returns how it ends and the last x at which the runner stood.
// Of a way that gets through, it warns if it leaves the view.
func (c *checker) traceRoute(through bool) (end *sim.World, standing float64) {
	w, hidden := c.NewWorld(), false
	r := runnerOf(w)
	c.Route, standing = append(c.Route, r.Box().Centre()), r.Position.X
	for _, b := range c.Buttons {
		c.giveWay()
		w.Step(sim.Inputs{b})
		c.Route = extend(c.Route, r.Box().Centre())
		if r.Grounded && !w.Over() {
			standing = r.Position.X
		}
		if through && slices.ContainsFunc(w.Events, func(e sim.Event) bool { return e.Kind == events.Shattered }) {
			hazard := c.nearest(r.Position.X, isHazard)
			c.warn(hazard, r.Feet(), "the route spends a shield at x = %.0f, since no way past without one was found", r.Position.X)
		}
		if through && !hidden && !r.Box().Overlaps(w.Camera.Box()) {
			hidden = true
			ground := c.nearestGround(r.Position.X)
			c.warn(ground, c.placeOf(ground), "the route leaves the view at x = %.0f, so the runner cannot be seen", r.Position.X)
		}
	}
	return w, standing
}

// notePresses keeps the presses that a designer should see, and warns of the tight ones.
func (c *checker) notePresses(presses []route.Press) {
	tightest := pathfinder.Tightest(presses)
	for _, p := range presses {
		if p.TakesOff || p.Tight() || p.Ticks <= tightest {
			c.Presses = append(c.Presses, p)
		}
		if p.Tight() {
			c.warn(c.nextAfter(p.From.X), p.To, "the %s at x = %.0f has a window of only %s", p.Move, p.To.X, p.Window())
		}
	}
}

// tryCheckpoints warns of each from which no way to the finish is found. Patrols keep another beat after a late start, so the route is no witness.
func (c *checker) tryCheckpoints() {
	const mostTried = 30
	start, checkpoints := &c.Level.Things[c.Level.Start()], c.allOf(things.Checkpoint)
	for _, i := range checkpoints[:min(len(checkpoints), mostTried)] {
		x, resumed := c.Level.Things[i].X, c.Spec
		if x <= start.X || c.Level.Finish != 0 && x >= c.Level.Finish {
			c.warn(i, c.placeOf(i), "the checkpoint at x = %.0f is not between the start and the finish, so it does nothing", x)
			continue
		}
		resumed.Start = reach.Model{Tuning: c.Tuning, X: start.X}.When(x)
		if !pathfinder.Chase(c.ctx, resumed.NewWorld(), pathfinder.Aim{}).Won {
			c.warn(i, c.placeOf(i), "no way to the finish was found from the checkpoint at x = %.0f", x)
		}
	}
}
