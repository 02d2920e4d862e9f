package pathfinder

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/bound"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

const (
	// roomy is the window, in ticks, beyond which a wider one is not looked for.
	roomy = sim.TicksPerSecond / 2

	// runUp is how many flights before a hard place a sprint or a short jump is tried.
	runUp = 2

	// A course is searched a leg at a time, with a look beyond it, so that time is linear in its length and memory is flat.
	legSeconds, lookSeconds = 120, 60

	// One search may spend searchWork, and travelWork for each tick that its leg lasts; see [route.Search.Budget].
	// Where single ticks count, it may spend exactWork instead of searchWork.
	searchWork, exactWork, travelWork = 8_000_000, 50_000_000, 4_000
	// glanceWork is for a first try with every move, which passes most courses that need more than the plain ones.
	glanceWork = 1_000_000
	// legWork is what all the searches of a leg may spend before it is left undecided.
	legWork = 200_000_000
	// A proof may spend proofWork, and as much again for each minute of the course; see [bound.Question.Budget].
	proofWork = 100_000_000
)

// A finder is a way in the making.
type finder struct {
	Way
	Options
	ctx    context.Context
	world  *sim.World
	search route.Search
	began  float64 // the clock at which the run starts
	end    float64 // the x at which to stand, or +Inf for a finish

	start   *sim.Snapshot        // of the present leg
	usual   int                  // the least window, in ticks, outside the narrows
	narrow  []stretch            // where a tighter one is put up with
	hard    stretches            // where plain moves were not enough
	widened []stretch            // where more is asked than either of those, and every move is allowed
	spent   int                  // by all its searches
	lucky   []components.Buttons // any run through the leg that has been seen

	asked bool    // the untimed proof has been tried
	stuck float64 // the x at which it gave up
}

// A stretch is a part of a course with a least window of its own.
type stretch struct {
	from, to float64 // px
	window   int     // ticks
}

type stretches []stretch

func (all stretches) hold(x float64) bool {
	return slices.ContainsFunc(all, func(s stretch) bool { return s.from <= x && x <= s.to })
}

// test returns [stretches.hold], or nil if there are none.
func (all stretches) test() func(x float64) bool {
	if len(all) == 0 {
		return nil
	}
	return all.hold
}

func newFinder(ctx context.Context, w *sim.World, options Options) *finder {
	f := &finder{Options: options, ctx: ctx, world: w, began: w.Run.Clock, end: math.Inf(1)}
	f.search.Window, f.search.Except = f.windowAt, f.everyMoveAt
	if w.Level.Finish == 0 { // generated terrain follows, and is fair
		f.end = math.Inf(-1)
		for i := range w.Level.Things {
			if t := &w.Level.Things[i]; !things.Named(t.Kind).Scenery {
				f.end = max(f.end, t.Right())
			}
		}
	}
	return f
}

func (f *finder) budget(usual int) int { return int(float64(usual) * f.Effort) }

func (f *finder) windowAt(x float64) int {
	window := f.usual
	for _, n := range f.narrow {
		if n.from <= x && x <= n.to {
			window = min(window, n.window)
		}
	}
	for _, w := range f.widened {
		if w.from <= x && x <= w.to {
			window = max(window, w.window)
		}
	}
	return window
}

// find reports whether it got through.
func (f *finder) find() bool {
	widest := roomy
	for f.world.Run.Outcome != components.Won && archetypes.RunnerOf(f.world).Position.X < f.end {
		here := reach.Of(f.world, *archetypes.RunnerOf(f.world))
		until := here.Where(here.Clock + legSeconds)
		f.start, f.search.Goal = f.world.Snapshot(), min(f.end, here.Where(here.Clock+legSeconds+lookSeconds))
		found := f.solve()
		if found.Found && f.narrow == nil && f.usual == route.Comfortable {
			widest = f.raise(widest)
		}
		switch {
		case found.Found && f.walkWidened(until):
		case f.lucky != nil || f.attempt(found.Stuck):
			f.followLuck(until)
		default:
			f.stuck = found.Stuck
			return false
		}
	}
	return true
}

// solve asks less and less of a way through the leg, until there is one or no hope of one.
func (f *finder) solve() route.Result {
	f.search.Plain, f.usual, f.hard, f.narrow, f.widened, f.lucky, f.spent = true, route.Comfortable, nil, nil, nil, nil, 0
	found := f.try()
	for !found.Found && f.ctx.Err() == nil {
		at := found.Place()
		if f.allowEveryMove(at) {
			found = f.tryNear(glanceWork) // which may spare the proof
			if !found.Found && f.hard.hold(found.Place()) && (f.hopeless(at, false) || f.needsShield(at)) {
				return found
			}
		} else if !f.relent(found) {
			break
		}
		if !found.Found && f.hard.hold(found.Place()) {
			found = f.tryNear(f.hardWork())
		}
		if !found.Found && !f.hard.hold(found.Place()) { // it is past that place, and a fork may avoid the next
			found = f.try()
		}
	}
	if f.lucky == nil && f.Proof == nil {
		f.gamble()
	}
	for !found.Found && f.lucky != nil && f.usual > 1 { // too many places are tight to treat them one by one
		f.usual--
		found = f.try()
	}
	return found
}

// allowEveryMove lets the search use them all on the way to a place and through it. It is false if that was so already.
func (f *finder) allowEveryMove(at float64) bool {
	flight := f.flight(at)
	if f.hard.hold(at) && f.hard.hold(at-num.Half(flight)) {
		return false
	}
	f.hard = append(f.hard, stretch{from: at - runUp*flight, to: at + flight})
	return true
}

// gamble looks for any run at all through the leg. The careful searches can spend all that they have on
// the fine detail of one place, where a rough one moves on.
func (f *finder) gamble() {
	for window := 3; window > 0 && f.lucky == nil; window-- {
		rough := route.Search{Goal: f.search.Goal, Window: func(float64) int { return window }, Rough: true, Hasty: true, Spends: f.search.Spends, Budget: f.budget(exactWork)}
		f.world.Restore(f.start)
		if found := rough.From(f.ctx, f.world); found.Reached {
			f.lucky = found.Buttons
		}
	}
}

// relent puts up with a window one tick tighter where a search failed, and reports whether there is any point.
func (f *finder) relent(failed route.Result) bool {
	at := failed.Place()
	flight := f.flight(at)
	n := stretch{from: at - num.Half(flight), to: at + num.Half(flight), window: f.windowAt(at) - 1}
	if failed.MissedTicks == 0 { // the cause of a death is before it
		n.from, n.to = at-flight, at+num.Mul(flight, 0.25)
	}
	if !failed.Reached && f.hopeless(at, n.window == route.Comfortable-1) {
		return false
	}
	if n.window == 0 { // the choice that matters may come long before
		n.from, n.window = math.Inf(-1), f.windowAt(math.Inf(-1))-1
		f.search.Plain = false
	}
	if n.window == 0 || f.spent > f.budget(legWork) || f.ctx.Err() != nil {
		return false
	}
	f.narrow = append(f.narrow, n)
	return true
}

// raise finds the widest window, up to a limit, with which the leg can be passed, and leaves the search at that way.
func (f *finder) raise(limit int) int {
	low, high := f.usual, limit
	for first := true; low < high; first = false {
		switch {
		case f.hard != nil: // with every move, to fail costs fifty times what it does to succeed
			f.usual = low + 1
		case first: // most courses leave room for the widest
			f.usual = high
		default:
			f.usual = (low + high + 1) / 2
		}
		if f.tryNear(f.hardWork()).Found {
			low = f.usual
		} else {
			high = f.usual - 1
		}
	}
	f.usual = low
	f.try()
	return low
}

// try searches the leg, going back as far as need be.
func (f *finder) try() route.Result {
	f.world.Restore(f.start)
	return f.tryFrom(f.start, max(searchWork, f.hardWork())+travelWork*f.legTicks())
}

// tryNear goes back from a failure only as far as every move is allowed, if it is anywhere, so what it costs to fail does not grow with the course.
func (f *finder) tryNear(work int) route.Result {
	if !f.search.Plain || f.hard == nil {
		return f.try()
	}
	f.search.Regret = (1 + runUp) * f.flight(f.hard[len(f.hard)-1].to)
	defer func() { f.search.Regret = 0 }()
	f.world.Restore(f.start)
	return f.tryFrom(f.start, work+travelWork/10*f.legTicks())
}

// hardWork returns what a search may spend on hard places. It is less once the verdict is sure, and only a window is in doubt.
func (f *finder) hardWork() int {
	switch {
	case len(f.narrow) > 0 && f.narrow[len(f.narrow)-1].window <= 2:
		return exactWork
	case f.lucky != nil:
		return 2 * glanceWork
	}
	return searchWork
}

func (f *finder) tryFrom(from *sim.Snapshot, work int) route.Result {
	f.world.Restore(from)
	budget := f.budget(work)
	f.search.Budget = budget
	found := f.search.From(f.ctx, f.world)
	f.spent += budget - f.search.Budget
	if found.Reached && from == f.start {
		f.lucky = found.Buttons
	}
	return found
}

// legTicks returns how long the search's goal takes to run to, from the world as it stands.
func (f *finder) legTicks() int {
	goal := f.search.Goal
	if f.world.Level.Finish != 0 {
		goal = min(goal, f.world.Level.Finish)
	}
	here := reach.Of(f.world, *archetypes.RunnerOf(f.world))
	return max(0, sim.Ticks(here.When(goal)-here.Clock))
}

// walkLeg plays the way that was just found, as far as an x.
func (f *finder) walkLeg(until float64) (leg walked, ok bool) {
	f.world.Restore(f.start)
	f.search.Budget = f.budget(exactWork + 10*travelWork*f.legTicks())
	buttons, presses, ok := f.search.Walk(f.start, until)
	return walked{buttons, pressesThatMatter(presses), f.world.Snapshot()}, ok
}

// add makes a leg part of the way, and leaves the world at its end.
func (f *finder) add(leg walked) {
	f.Buttons, f.Presses = append(f.Buttons, leg.buttons...), append(f.Presses, leg.presses...)
	f.world.Restore(leg.end)
}

// followLuck adds a run that got through, though its windows could not be measured.
func (f *finder) followLuck(until float64) {
	f.world.Restore(f.start)
	r := archetypes.RunnerOf(f.world)
	f.Unmeasured = append(f.Unmeasured, r.Feet())
	for _, b := range f.lucky {
		if r.Grounded && r.Position.X >= until {
			return
		}
		f.world.Step(sim.Inputs{b})
		f.Buttons = append(f.Buttons, b)
	}
}

// attempt adds the way up to an obstacle, and the best try at it. That last try may yet get through, and is then the lucky run.
func (f *finder) attempt(stuck float64) (through bool) {
	goal := f.search.Goal
	f.search.Goal = stuck - f.flight(stuck)
	if f.try().Found && f.walkWidened(f.search.Goal) {
		f.start = f.world.Snapshot()
	}
	f.search.Goal, f.usual, f.narrow, f.widened = goal, route.Comfortable, nil, nil
	last := f.try()
	if !last.Reached {
		f.Buttons = append(f.Buttons, last.Buttons...)
	}
	return last.Reached
}

// hopeless reports whether it is proved that no run gets past the place where a search was stuck.
// The untimed proof covers the whole course, so it may also find a later place.
func (f *finder) hopeless(stuck float64, timed bool) bool {
	if f.Suspect != nil {
		f.Suspect(stuck)
	}
	if !f.asked && f.lucky == nil {
		f.asked = true
		f.prove(bound.Question{Goal: math.Inf(1)})
	}
	return f.ctx.Err() != nil || f.provedStuck(stuck) ||
		timed && f.lucky == nil && f.prove(bound.Question{Goal: stuck + f.flight(stuck), Timed: true})
}

// needsShield reports whether it is proved that no run gets past a place without spending one, where it could have one.
func (f *finder) needsShield(x float64) bool {
	if f.lucky != nil || f.spends != nil || !f.shieldMayHelp(x) {
		return false
	}
	_, proved := f.ask(bound.Question{Goal: x + f.flight(x), Unshielded: true}).Prove(f.ctx)
	return proved
}

// provedStuck reports whether the proof, if there is one, is of this place.
func (f *finder) provedStuck(x float64) bool {
	return f.Proof != nil && x > f.Proof.Standing-num.Mul(f.flight(x), 0.25)
}

// ask completes a question about this course.
func (f *finder) ask(q bound.Question) bound.Question {
	q.Level, q.Tuning, q.Start, q.Budget = f.world.Level, f.world.Tuning, f.began, f.budget(proofWork)
	if !q.Timed {
		minutes := atStart(q.Level, q.Tuning).When(cmp.Or(f.world.Level.Finish, f.end)) / 60
		q.Budget *= 1 + max(0, int(minutes))
	}
	return q
}

func (f *finder) prove(q bound.Question) bool {
	q = f.ask(q)
	limit, proved := q.Prove(f.ctx)
	if proved {
		q.Level, q.Tuning = nil, nil
		f.Proof = &Proof{limit, q}
	}
	return proved
}

// handOver returns the x from which a runner must find its own way. Generated terrain differs from seed to seed,
// so the way is no guide to how to leave the last platform before it.
func (f *finder) handOver() float64 {
	end := math.Inf(1)
	if f.world.Level.Finish == 0 {
		end = math.Inf(-1)
		for _, t := range f.world.Level.Things {
			if t.IsPlatform() {
				end = max(end, t.X)
			} else if !things.Named(t.Kind).Scenery {
				end = max(end, t.Right()+t.Travel)
			}
		}
	}
	if !f.Through { // the way ends short of the obstacle, where the last attempt at it began
		f.world.Restore(f.start)
		end = min(end, archetypes.RunnerOf(f.world).Position.X)
	}
	return end
}

// atStart models the runner at the start of a course.
func atStart(l *level.Level, t *tuning.Tuning) reach.Model {
	return reach.Model{Tuning: t, X: l.Things[l.Start()].X}
}

func (f *finder) flight(x float64) float64 { return Flight(f.world.Level, f.world.Tuning, x) }

// Flight returns the length, in px, of the longest flight that may pass x: a sprinting jump, or a launch from
// a spring, that falls the whole height of the view, with or without the zones about it.
func Flight(l *level.Level, t *tuning.Tuning, x float64) float64 {
	clock := atStart(l, t).When(x)
	length := func(t *tuning.Tuning, launch float64) float64 {
		_, seconds, _ := reach.Arc{Velocity: launch, Gravity: t.Jump.Gravity}.Above(-level.ViewHeight)
		return t.Pace.Minimum.Area(clock, clock+num.Mul(seconds, t.Pace.Sprint))
	}
	longest, tunings := length(t, t.Jump.Velocity), []*tuning.Tuning{t}
	for i := range l.Things {
		if zone := &l.Things[i]; zone.Kind == things.Zone.Name && zone.X < x+longest && x-longest < zone.Right() {
			tunings = append(tunings, zone.Tuning.Force(t))
		}
	}
	for _, t := range tunings {
		longest = max(longest, length(t, t.Jump.Velocity))
		for i := range l.Things {
			if spring := &l.Things[i]; spring.Kind == things.Spring.Name {
				launch := length(t, cmp.Or(spring.Velocity, t.Spring.Velocity))
				if math.Abs(x-spring.X) < launch {
					longest = max(longest, launch)
				}
			}
		}
	}
	return longest
}
