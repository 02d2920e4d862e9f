package check

import (
	"cmp"
	"math"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/runner/bound"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

const (
	// roomy is the window, in ticks, beyond which a wider one is not looked for.
	roomy = sim.TicksPerSecond / 2

	// A course is searched a leg at a time, with a look beyond it, so that time is linear in its length and memory is flat.
	legSeconds, lookSeconds = 120, 60

	// One search may spend searchWork, and travelWork for each tick that its leg lasts; see [route.Search.Budget].
	// Where single ticks count, it may spend exactWork instead of searchWork.
	searchWork, exactWork, travelWork = 8_000_000, 50_000_000, 4_000
	// legWork is what all the searches of a leg may spend before it is left undecided.
	legWork = 200_000_000
	// A proof may spend proofWork, and as much again for each minute of the course; see [bound.Question.Budget].
	proofWork = 100_000_000
)

// pathfinder finds the best way through a course: by plain moves if they leave no tight window, and with its
// tightest window as wide as can be. Where it finds none, it looks for a proof that there is none.
type pathfinder struct {
	*checker
	world  *sim.World
	search route.Search
	end    float64 // the x at which to stand, or +Inf for a finish

	start  *sim.Snapshot // of the present leg
	usual  int           // the least window, in ticks, outside the narrows
	narrow []narrows
	spent  int                  // by all its searches
	lucky  []components.Buttons // any run through the leg that has been seen

	buttons []components.Buttons // from the start of the course: the way so far
	presses []route.Press

	proof *proof // that the course cannot be passed
	asked bool   // the untimed proof has been tried
}

// narrows are a part of a course in which a tight window is put up with.
type narrows struct {
	from, to float64 // px
	window   int     // ticks
}

// A proof is a question about a course, and the limit that answers it.
type proof struct {
	bound.Question
	bound.Limit
}

func newPathfinder(c *checker) *pathfinder {
	f := &pathfinder{checker: c, world: c.NewWorld(), end: math.Inf(1)}
	f.search.Window = f.windowAt
	if c.Level.Finish == 0 { // generated terrain follows, and is fair
		f.end = math.Inf(-1)
		for i := range c.Level.Things {
			f.end = max(f.end, c.Level.Things[i].Right())
		}
	}
	return f
}

func (f *pathfinder) windowAt(x float64) int {
	window := f.usual
	for _, n := range f.narrow {
		if n.from <= x && x <= n.to {
			window = min(window, n.window)
		}
	}
	return window
}

// find reports whether it got through.
func (f *pathfinder) find() bool {
	widest := roomy
	for f.world.Run.Outcome != components.Won && runnerOf(f.world).Position.X < f.end {
		here := reach.Of(f.world, runnerOf(f.world))
		until := here.Where(here.Clock + legSeconds)
		f.start, f.search.Goal = f.world.Snapshot(), min(f.end, here.Where(here.Clock+legSeconds+lookSeconds))
		found := f.solve()
		if found.Found && f.narrow == nil && f.usual == route.Comfortable {
			widest = f.raise(widest)
		}
		switch {
		case found.Found && f.walk(until):
		case f.lucky != nil || f.attempt(found.Stuck):
			f.followLuck(until)
		default:
			return false
		}
	}
	return true
}

// solve asks less and less of a way through the leg, until there is one or no hope of one.
func (f *pathfinder) solve() route.Result {
	f.search.Plain, f.usual, f.narrow, f.lucky, f.spent = true, route.Comfortable, nil, nil, 0
	found := f.try()
	if found.Found || f.hopeless(found.Stuck, false) {
		return found
	}
	f.search.Plain = false
	found = f.try()
	for !found.Found && f.relent(found) {
		found = f.try()
	}
	if f.lucky == nil && f.proof == nil {
		f.gamble()
	}
	for !found.Found && f.lucky != nil && f.usual > 1 { // too many places are tight to treat them one by one
		f.usual--
		found = f.try()
	}
	return found
}

// gamble looks for any run at all through the leg. The careful searches can spend all that they have on
// the fine detail of one place, where a rough one moves on.
func (f *pathfinder) gamble() {
	for window := 3; window > 0 && f.lucky == nil; window-- {
		rough := route.Search{Goal: f.search.Goal, Window: func(float64) int { return window }, Rough: true, Hasty: true, Budget: f.budget(exactWork)}
		f.world.Restore(f.start)
		if found := rough.From(f.ctx, f.world); found.Reached {
			f.lucky = found.Buttons
		}
	}
}

// relent puts up with a window one tick tighter where a search failed, and reports whether there is any point.
func (f *pathfinder) relent(failed route.Result) bool {
	at := failed.Stuck
	if failed.MissedTicks > 0 {
		at = failed.MissedAt
	}
	flight := f.flightAt(at)
	n := narrows{from: at - flight/2, to: at + flight/2, window: f.windowAt(at) - 1}
	if failed.MissedTicks == 0 { // the cause of a death is before it
		n.from, n.to = at-flight, at+flight/4
	}
	if !failed.Reached && f.hopeless(at, n.window == route.Comfortable-1) {
		return false
	}
	if n.window == 0 { // the choice that matters may come long before
		n.from, n.window = math.Inf(-1), f.windowAt(math.Inf(-1))-1
	}
	if n.window == 0 || f.spent > f.budget(legWork) || f.ctx.Err() != nil {
		return false
	}
	f.narrow = append(f.narrow, n)
	return true
}

// raise finds the widest window, up to a limit, with which the leg can be passed, and leaves the search at that way.
func (f *pathfinder) raise(limit int) int {
	low, high := f.usual, limit
	f.usual = high // most courses leave room for it, so it is tried first
	for low < high {
		if f.try().Found {
			low = f.usual
		} else {
			high = f.usual - 1
		}
		f.usual = (low + high + 1) / 2
	}
	f.usual = low
	f.try()
	return low
}

func (f *pathfinder) try() route.Result {
	work := searchWork
	if len(f.narrow) > 0 && f.narrow[len(f.narrow)-1].window <= 2 {
		work = exactWork
	}
	f.world.Restore(f.start)
	budget := f.budget(work + travelWork*f.legTicks())
	f.search.Budget = budget
	found := f.search.From(f.ctx, f.world)
	f.spent += budget - f.search.Budget
	if found.Reached {
		f.lucky = found.Buttons
	}
	return found
}

// legTicks returns how long the search's goal takes to run to, from the world as it stands.
func (f *pathfinder) legTicks() int {
	goal := f.search.Goal
	if f.Level.Finish != 0 {
		goal = min(goal, f.Level.Finish)
	}
	here := reach.Of(f.world, runnerOf(f.world))
	return max(0, sim.Ticks(here.When(goal)-here.Clock))
}

// walk adds the way that was just found, as far as an x.
func (f *pathfinder) walk(until float64) bool {
	f.world.Restore(f.start)
	f.search.Budget = f.budget(exactWork + 10*travelWork*f.legTicks())
	buttons, presses, ok := f.search.Walk(f.start, until)
	f.buttons, f.presses = append(f.buttons, buttons...), append(f.presses, presses...)
	return ok
}

// followLuck adds a run that got through, though its windows could not be measured.
func (f *pathfinder) followLuck(until float64) {
	f.world.Restore(f.start)
	r := runnerOf(f.world)
	f.warn(-1, r.Feet(), "the windows from x = %.0f on could not be measured, and may be very tight", r.Position.X)
	for _, b := range f.lucky {
		if r.Grounded && r.Position.X >= until {
			return
		}
		f.world.Step(sim.Inputs{b})
		f.buttons = append(f.buttons, b)
	}
}

// attempt adds the way up to an obstacle, and the best try at it. That last try may yet get through, and is then the lucky run.
func (f *pathfinder) attempt(stuck float64) (through bool) {
	goal := f.search.Goal
	f.search.Goal = stuck - f.flightAt(stuck)
	if f.try().Found && f.walk(f.search.Goal) {
		f.start = f.world.Snapshot()
	}
	f.search.Goal, f.usual, f.narrow = goal, route.Comfortable, nil
	last := f.try()
	if !last.Reached {
		f.buttons = append(f.buttons, last.Buttons...)
	}
	return last.Reached
}

// hopeless reports whether it is proved that no run gets past the place where a search was stuck.
// The untimed proof covers the whole course, so it may also find a later place.
func (f *pathfinder) hopeless(stuck float64, timed bool) bool {
	if f.suspect != nil {
		f.suspect(stuck)
	}
	if !f.asked {
		f.asked = true
		f.prove(bound.Question{Goal: math.Inf(1)})
	}
	flight := f.flightAt(stuck)
	if f.proof != nil && stuck > f.proof.Standing-flight/4 {
		return true
	}
	return f.ctx.Err() != nil || timed && f.lucky == nil && f.prove(bound.Question{Goal: stuck + flight, Timed: true})
}

func (f *pathfinder) prove(q bound.Question) bool {
	q.Level, q.Tuning, q.Budget = f.Level, f.Tuning, f.budget(proofWork)
	if !q.Timed {
		minutes := f.model().When(cmp.Or(f.Level.Finish, f.end)) / 60
		q.Budget *= 1 + max(0, int(minutes))
	}
	limit, proved := q.Prove(f.ctx)
	if proved {
		f.proof = &proof{q, limit}
	}
	return proved
}

// model is the runner at the start of the course.
func (c *checker) model() reach.Model {
	return reach.Model{Tuning: c.Tuning, X: c.Level.Things[c.Level.Start()].X}
}

// flightAt returns the length, in px, of a sprinting jump there that falls the whole height of the view.
func (c *checker) flightAt(x float64) float64 {
	_, seconds, _ := reach.JumpArc(c.Tuning).Above(-level.ViewHeight)
	m := c.model()
	return m.Where(m.When(x)+seconds*c.Tuning.Pace.Sprint) - x
}
