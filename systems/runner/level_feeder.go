package runner

import (
	"cmp"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// LevelFeeder spawns an authored course from left to right as the runner nears,
// so that a tick and a snapshot cost the same however long the course is.
var LevelFeeder = sim.System{Name: "LevelFeeder", Run: feedLevel}

// fedAhead is how many pieces are kept spawned even beyond the horizon, so that
// a short level is all there from the start.
const fedAhead = 32

// coursePlan is a level in the order in which it is met.
type coursePlan struct {
	things  []*level.Thing // but for the scenery
	scenery []*level.Thing
	first   level.Thing // the platform written first
	last    level.Thing // the platform that reaches farthest
	end     float64     // x beyond which there is no platform and no zone
}

var coursePlans = sim.NewScratch[coursePlan]()

func planOf(w *sim.World) *coursePlan {
	plan := coursePlans.In(w)
	if plan.things != nil {
		return plan
	}
	if start := w.Level.Start(); start >= 0 {
		plan.first, plan.last = w.Level.Things[start], w.Level.Things[start]
	}
	for _, t := range w.Level.Things {
		if t.IsPlatform() && t.Right() > plan.last.Right() {
			plan.last = t
		}
	}
	plan.end = plan.last.Right()
	for _, t := range w.Level.Things {
		if t.Kind == things.Zone.Name {
			plan.end = max(plan.end, t.Right())
		}
	}
	plan.things = []*level.Thing{}
	for _, t := range InOrderMet(w.Level) {
		if things.Named(t.Kind).Scenery {
			plan.scenery = append(plan.scenery, t)
		} else {
			plan.things = append(plan.things, t)
		}
	}
	return plan
}

// InOrderMet lists a course's things from left to right, which is the order in which they are spawned.
func InOrderMet(l *level.Level) []*level.Thing {
	ordered := make([]*level.Thing, len(l.Things))
	for i := range l.Things {
		ordered[i] = &l.Things[i]
	}
	slices.SortStableFunc(ordered, func(a, b *level.Thing) int { return cmp.Compare(a.X, b.X) })
	return ordered
}

// feedLevel feeds the scenery apart. A patrol starts when it is spawned, and no sign, nor a spark taken or left, may shift its beat.
func feedLevel(w *sim.World) {
	if w.Level == nil {
		return
	}
	course, plan := courseOf(w), planOf(w)
	scenery := len(things.Scenery.In(w))
	course.Placed += feed(w, plan.things[course.Placed:], len(archetypes.Pieces.In(w))-scenery)
	course.Dressed += feed(w, plan.scenery[course.Dressed:], scenery)
}

// feed spawns those of some things that are due, given how many of their sort there are, and returns how many that was.
func feed(w *sim.World, planned []*level.Thing, present int) int {
	for i, next := range planned {
		if next.X > horizon(w) && present+i >= fedAhead {
			return i
		}
		id := things.Place(w, *next)
		if p, ok := archetypes.Platforms.Find(w, id); ok {
			p.Authored = true
		}
	}
	return len(planned)
}

// Strip takes a world's scenery away for good, and the shield with it. A run that touches no hazard plays just the same, and faster.
func Strip(w *sim.World) {
	for _, p := range things.Scenery.In(w) {
		w.Remove(p.ID)
	}
	w.Sweep()
	courseOf(w).Bare = true
	if w.Level != nil {
		courseOf(w).Dressed = len(planOf(w).scenery)
	}
	r := archetypes.RunnerOf(w)
	r.Shielded, r.Charge = false, 0
}
