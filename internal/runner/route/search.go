// Package route finds ways through a course by playing the real simulation and
// backing up through snapshots. It shares no formula with the generator, so it
// is an independent witness to what can be passed.
//
// A way is a series of presses and releases. Each has a window: the ticks in a
// row at any of which it can be made, with the rest of the course still to be
// got through by windows as wide.
package route

import (
	"context"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// A Search looks for a way whose every window is wide enough. The wider they must be, the fewer ticks it need try.
// With windows of one tick and all moves, it tries every button at every tick, in the air too.
type Search struct {
	Goal   float64              // the x at which to stand. Winning the run will always do
	Window func(x float64) int  // the least that is accepted at a place, in ticks
	Plain  bool                 // use only the full jump, the flip and the slide
	Except func(x float64) bool // if set, the places where a plain search uses every move all the same
	Rough  bool                 // take states that are nearly alike to be the same, which covers far more ground and may miss a way
	Hasty  bool                 // stop at the first run that reaches the goal
	Regret float64              // if set, the most px that it goes back from a failure to mend it
	Budget int                  // ticks times entities that it may simulate

	Spends func(x float64) bool // if set, the places where a shield may take a hit. Anywhere else, a hit is a death
	Gather bool                 // take every spark
	Hurry  bool                 // sprint from every landing and twice a second, and let go only where it must

	ctx     context.Context
	world   *sim.World
	moments []moment // of every stretch under way, the outermost first
	wins    map[uint64]struct{}
	fails   map[uint64]Failure
	memory  int // bytes that the moments' snapshots hold, in use or not
	result  Result
}

// Result is the outcome of a search.
type Result struct {
	Failure
	Found   bool                 // there is a way with windows as wide as were asked
	Reached bool                 // some run got to the goal, however narrowly
	Buttons []components.Buttons // for each tick of that run or, without one, of the farthest attempt
	ended   float64              // the x at which Buttons end
}

// An outlook is what comes of playing on as well as can be.
type outlook struct {
	wins bool
	Failure
}

// A Failure says why there is no way.
type Failure struct {
	Stuck float64 // the x of the farthest death that no other press avoids
	// Of the windows that lead to the goal but are too narrow, the widest: its ticks, or 0, and its x.
	MissedTicks int
	MissedAt    float64
}

// Place returns the x of what most nearly let a way through.
func (f Failure) Place() float64 {
	if f.MissedTicks > 0 {
		return f.MissedAt
	}
	return f.Stuck
}

func (f *Failure) add(other Failure) {
	f.Stuck = max(f.Stuck, other.Stuck)
	if other.MissedTicks > f.MissedTicks {
		f.MissedTicks, f.MissedAt = other.MissedTicks, other.MissedAt
	}
}

// From searches from a world's present state, which it changes: pass a clone.
func (s *Search) From(ctx context.Context, w *sim.World) Result {
	if s.wins == nil {
		s.wins, s.fails = map[uint64]struct{}{}, map[uint64]Failure{}
	}
	if s.memory > mostMemory {
		s.moments, s.memory = nil, 0
	}
	clear(s.wins)
	clear(s.fails)
	s.ctx, s.world, s.result = ctx, w, Result{ended: math.Inf(-1)}
	s.Strip(w)
	found := s.outlook(arrival{from: -1})
	s.result.Found, s.result.Failure = found.wins, found.Failure
	return s.result
}

// Strip takes the sparks out of a world, unless they matter to the search.
func (s *Search) Strip(w *sim.World) {
	if s.Spends == nil && !s.Gather {
		runner.Strip(w)
	}
}

// Anywhere is the [Search.Spends] that forbids nothing.
func Anywhere(float64) bool { return true }

// outlook judges the world's state: first by keeping the buttons as they are, and then by each change on the way.
func (s *Search) outlook(by arrival) outlook {
	first := len(s.moments)
	defer func() { s.moments = s.moments[:first] }()
	ahead, judged := s.holdOn(by, true)
	if !ahead.wins {
		var chosen press
		chosen, ahead = s.choose(first, ahead.Failure)
		if ahead.wins {
			judged = chosen.first + 1
		}
	}
	for i := first; i < judged; i++ {
		s.remember(&s.moments[i], ahead)
	}
	return ahead
}

// longestHold is the most ticks in one stretch. It keeps a search from copying out a long platform for every try.
const longestHold = 2 * sim.TicksPerSecond

// holdOn plays on with no change of buttons, noting each moment, until it knows how that ends.
// It also returns the index of the first moment that needs no judging.
func (s *Search) holdOn(by arrival, recall bool) (ahead outlook, judged int) {
	for first := len(s.moments); ; by = s.stepOn() {
		if ahead, over := s.ending(by); over {
			return ahead, len(s.moments)
		}
		judged = len(s.moments)
		held := judged - first
		m := s.note(by, held == 0)
		ahead, known := s.recall(m)
		if known && held == 0 && recall {
			s.moments = s.moments[:first]
			return ahead, first
		}
		s.keep(m)
		switch {
		case known && recall:
		case held == longestHold:
			ahead = s.outlookFromHere()
		default:
			continue
		}
		if !ahead.wins {
			s.holdForAWindow()
		}
		return ahead, judged
	}
}

// outlookFromHere judges the latest moment as the start of a stretch of its own, and comes back to it.
func (s *Search) outlookFromHere() outlook {
	here := len(s.moments) - 1
	ahead := s.outlook(s.moments[here].arrival)
	s.goTo(here)
	return ahead
}

// holdForAWindow goes on a little past a hopeless moment, since a window that opens before it may end after it.
func (s *Search) holdForAWindow() {
	for range s.moments[len(s.moments)-1].window - 1 {
		by := s.stepOn()
		if s.world.Over() {
			return
		}
		s.keep(s.note(by, false))
	}
}

// ending reports whether there is nothing left to decide, and keeps the best run so far.
func (s *Search) ending(by arrival) (ahead outlook, over bool) {
	w, r := s.world, archetypes.RunnerOf(s.world)
	ahead = outlook{Failure: Failure{Stuck: r.Position.X}}
	switch {
	case s.arrived():
		ahead.wins = true
		if s.Hasty {
			s.Budget = -1
		}
	case !w.Over():
		return ahead, s.Budget < 0
	}
	if !s.result.Reached && (ahead.wins || r.Position.X > s.result.ended) {
		s.result.Reached, s.result.ended, s.result.Buttons = ahead.wins, r.Position.X, s.buttonsUpTo(by)
	}
	return ahead, true
}

func (s *Search) arrived() bool {
	w, r := s.world, archetypes.RunnerOf(s.world)
	return w.Run.Outcome == components.Won || !w.Over() && r.Grounded && r.Position.X >= s.Goal
}

func (s *Search) buttonsUpTo(by arrival) []components.Buttons {
	var buttons []components.Buttons
	for ; by.from >= 0; by = s.moments[by.from].arrival {
		buttons = append(buttons, by.buttons)
	}
	slices.Reverse(buttons)
	return buttons
}

// A press is a change of buttons, and the moments from first to last at which it wins.
type press struct {
	change      components.Buttons
	first, last int
}

func (p press) ticks() int { return p.last - p.first + 1 }

// choose finds the latest press that has a wide enough window, among the moments from first on. Such a window
// must hold one of the moments that are sampled, so only those are tried until one of them wins.
func (s *Search) choose(first int, failure Failure) (press, outlook) {
	s.noteWaits(first)
	for i := len(s.moments) - 1; i >= first && s.Budget >= 0; i-- {
		if s.Regret > 0 && s.moments[i].x < failure.Place()-s.Regret {
			break
		}
		if !s.moments[i].sampled {
			continue
		}
		for _, change := range s.changesAt(i) {
			if !s.offers(i, change) || !s.moments[i].worthSampling(change) || !s.works(i, change, &failure) {
				continue
			}
			wanted := s.moments[i].window
			found := s.widen(press{change, i, i}, first, wanted, &failure)
			if found.ticks() >= wanted {
				return found, outlook{wins: true}
			}
			failure.add(Failure{failure.Stuck, found.ticks(), s.moments[i].x})
		}
	}
	return press{}, outlook{Failure: failure}
}

// widen extends a window both ways, until it has the ticks wanted or its neighbours fail.
func (s *Search) widen(p press, earliest, wanted int, failure *Failure) press {
	for p.ticks() < wanted && p.last+1 < len(s.moments) && s.offers(p.last+1, p.change) && s.works(p.last+1, p.change, failure) {
		p.last++
	}
	for p.ticks() < wanted && p.first > earliest && s.offers(p.first-1, p.change) && s.works(p.first-1, p.change, failure) {
		p.first--
	}
	return p
}

// works reports whether a change at a moment wins. If not, it adds why to failure.
func (s *Search) works(i int, change components.Buttons, failure *Failure) bool {
	s.goTo(i)
	buttons := s.moments[i].with(change)
	s.step(buttons)
	ahead := s.outlook(arrival{i, buttons})
	if !ahead.wins {
		failure.add(ahead.Failure)
	}
	return ahead.wins
}
