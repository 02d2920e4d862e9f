package playtest

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/reach"
	"tunecade/internal/route"
	"tunecade/internal/sim"
)

const (
	// searchWork is what may be spent on one place, in ticks times entities, before the verdict is "undecided".
	searchWork = 400_000_000
	// tickOverhead is what a tick costs by itself, in entities.
	tickOverhead = 10
	// A pathfinder can back up through this many marks, this many ticks apart.
	marksKept, markEvery = 256, 15
)

// pathfinder searches a course one stretch at a time, so that its time is linear in the length and its memory is flat.
// It runs on plain moves, and where they fail backs up and tries them all.
type pathfinder struct {
	*checker
	world  *sim.World
	search route.Search
	end    float64 // the x to reach, short of winning
	budget int     // ticks left for the present place

	buttons []components.Buttons // from the start: the way so far
	marks   []mark               // along its latest part
	stuck   float64              // the greatest x at which the latest search stood
	trodden map[foothold]bool    // by the latest search
}

// A mark is a moment on the way at which the runner stands.
type mark struct {
	*sim.Snapshot
	x float64
}

// A foothold tells one platform from the others.
type foothold struct {
	left, surface float64
	side          level.Side
}

func newPathfinder(c *checker) *pathfinder {
	f := &pathfinder{checker: c, world: c.NewWorld(), end: math.Inf(1), trodden: map[foothold]bool{}}
	f.marks = []mark{{f.world.Snapshot(), runnerOf(f.world).Position.X}}
	if c.Level.Finish == 0 { // generated terrain follows, and is fair
		f.end = math.Inf(-1)
		for i := range c.Level.Things {
			f.end = max(f.end, c.Level.Things[i].Right())
		}
	}
	return f
}

func (f *pathfinder) find() route.Verdict {
	const stretch = 4 // flights
	for f.world.Run.Outcome != components.Won && runnerOf(f.world).Position.X < f.end {
		f.budget = f.work / (tickOverhead + len(f.world.IDs()))
		here := runnerOf(f.world).Position.X
		verdict := f.try(len(f.marks)-1, route.PlainMoves(), here+stretch*f.flight())
		if verdict == route.Impassable {
			verdict = f.struggle()
		}
		if verdict != route.Passable {
			return verdict
		}
	}
	return route.Passable
}

// struggle looks for a way past f.stuck from ever farther back. There is none once a search has failed that stood
// on every platform near its beginning, because any other way must land on one of those.
func (f *pathfinder) struggle() route.Verdict {
	if f.suspect != nil {
		f.suspect(f.stuck)
	}
	stuck, flight := f.stuck, f.flight()
	for back := flight; ; back *= 2 {
		if f.try(f.markBefore(stuck-4*back), route.PlainMoves(), stuck+flight) == route.Passable {
			return route.Passable
		}
		first := f.markBefore(stuck - back)
		from := f.marks[first]
		switch verdict := f.try(first, route.AllMoves(), stuck+flight); {
		case verdict != route.Impassable, from.Tick == 0, f.trodEverything(from.x, from.x+flight):
			return verdict
		case first == 0:
			return route.Undecided
		}
	}
}

// flight returns the length, in px, of the longest that the runner can now make.
func (f *pathfinder) flight() float64 {
	_, seconds, _ := reach.JumpArc(f.Tuning).Above(-level.ViewHeight)
	clock := f.world.Run.Clock
	return f.Tuning.Pace.Minimum.Area(clock, clock+seconds*f.Tuning.Pace.Sprint)
}

func (f *pathfinder) markBefore(x float64) int {
	i := len(f.marks) - 1
	for i > 0 && f.marks[i].x > x {
		i--
	}
	return i
}

// try searches from a mark to an x, and makes what it finds the way, or else its farthest attempt.
func (f *pathfinder) try(from int, moves []route.Move, goal float64) route.Verdict {
	clear(f.trodden)
	f.search.Moves, f.search.Budget = moves, f.budget
	f.search.Goal = func(w *sim.World) bool {
		f.tread(w)
		return runnerOf(w).Position.X >= min(goal, f.end) || f.ctx.Err() != nil
	}
	f.world.Restore(f.marks[from].Snapshot)
	found := f.search.From(f.world)
	if f.ctx.Err() != nil {
		return route.Undecided
	}
	f.budget, f.stuck = f.budget-found.Spent, max(found.Reached, f.marks[from].x)
	f.follow(from, found.Buttons)
	return found.Verdict
}

func (f *pathfinder) follow(from int, buttons []components.Buttons) {
	w := f.world
	w.Restore(f.marks[from].Snapshot)
	f.marks, f.buttons = f.marks[:from+1], append(f.buttons[:w.Tick], buttons...)
	for _, b := range buttons {
		w.Step(sim.Inputs{b})
		if r := runnerOf(w); r.Grounded && !w.Over() && w.Tick >= f.marks[len(f.marks)-1].Tick+markEvery {
			f.marks = append(f.marks, mark{w.Snapshot(), r.Position.X})
		}
	}
	f.marks = slices.Delete(f.marks, 0, max(0, len(f.marks)-marksKept))
}

// tread notes the platforms that the runner stands on, or over.
func (f *pathfinder) tread(w *sim.World) {
	r := runnerOf(w)
	for _, p := range archetypes.Platforms.In(w) {
		if p.Side == r.Side && p.Left() < r.Position.X+r.Size.X && r.Position.X < p.Right() {
			f.trodden[foothold{p.Left(), p.Surface(), p.Side}] = true
		}
	}
}

func (f *pathfinder) trodEverything(left, right float64) bool {
	return !slices.ContainsFunc(f.Level.Things, func(t level.Thing) bool {
		return t.IsPlatform() && t.X < right && left < t.Right() && !f.trodden[foothold{t.X, t.Height, t.Side}]
	})
}
