package pathfinder

import (
	"context"

	"tunecade/components"
	"tunecade/internal/runner/bound"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

// An Aim is what a run must do besides finishing.
type Aim struct {
	Sparks bool // take them all
	Haste  bool // sprint wherever it can
}

// A Run is what came of a chase: a win, or else the farthest attempt.
type Run struct {
	Won     bool
	Buttons []components.Buttons // for each tick
}

// forkSeconds is how long before the place where it is stuck a chase looks for another fork.
const forkSeconds = 20

// Chase looks for any run that finishes a world's course with an aim, however narrow its windows. It uses plain moves
// at a few ticks, and tries harder only where that is stuck: with every move, at more and more ticks, and last with a shield.
func Chase(ctx context.Context, w *sim.World, aim Aim) Run {
	f := newFinder(ctx, restart(w), Options{Effort: 1})
	f.search.Goal, f.search.Gather, f.search.Hurry = f.end, aim.Sparks, aim.Haste
	f.search.Plain, f.search.Hasty, f.usual = true, true, route.Comfortable
	if aim.Haste {
		f.usual = 2 // or it would slow down where it had only missed a narrow window
	}
	f.search.Regret = w.Tuning.Pace.Minimum.Area(w.Run.Clock, w.Run.Clock+forkSeconds)
	f.start = f.world.Snapshot()
	work := searchWork/2 + travelWork/4*f.legTicks()
	var best route.Result
	for f.spent < legWork && ctx.Err() == nil {
		found := f.tryFrom(f.start, work)
		if found.Reached {
			return Run{true, found.Buttons}
		}
		if found.Stuck >= best.Stuck {
			best = found
		}
		if !f.tryHarder(best.Stuck) {
			break
		}
	}
	return Run{Buttons: best.Buttons}
}

// tryHarder allows a chase more at a place where it is stuck, and reports whether there was anything left to allow.
func (f *finder) tryHarder(at float64) bool {
	flight := f.flight(at)
	place := stretch{from: at - flight, to: at + flight, window: f.windowAt(at) / 2}
	f.search.Rough = true
	switch {
	case f.allowEveryMove(at):
	case place.window > 0:
		f.narrow = append(f.narrow, place)
	case !f.spends.hold(at) && bound.FirstShield(f.world.Level, f.world.Tuning) < place.to:
		f.spends = append(f.spends, place)
		f.search.Spends = f.spends.hold
	default:
		return false
	}
	return true
}
