// Package route finds ways through a course by playing the real simulation and
// backing up through snapshots. It shares no formula with the generator, so it
// is an independent witness to what can be passed.
package route

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
)

// Verdict is what a search found.
type Verdict uint8

// The verdicts.
const (
	Undecided  Verdict = iota // the budget of ticks or of memory ran out
	Passable                  // there is a way to the goal
	Impassable                // every move was tried at every tick
)

func (v Verdict) String() string { return [...]string{"undecided", "passable", "impassable"}[v] }

// Result is the outcome of a search.
type Result struct {
	Verdict Verdict
	Buttons []components.Buttons // for each tick: the way to the goal or, failing that, the farthest attempt
	Reached float64              // the greatest x at which the runner stood
	Cause   components.Cause     // what ended the farthest attempt
	Spent   int                  // ticks simulated
}

// Search is a depth-first search over the moves of a runner.
type Search struct {
	Moves  []Move
	Budget int // ticks that it may simulate

	// Goal reports success, and is asked whenever the runner stands. Winning the
	// run is always success.
	Goal func(*sim.World) bool

	forks   []fork // their snapshots' memory is reused
	doomed  map[state]bool
	buttons []components.Buttons
}

// fork is a tick at which the runner has footing, and so a choice.
type fork struct {
	before sim.Snapshot
	state  state
	played int // length of the buttons up to here
	tried  int // moves
}

// state tells apart the situations of a runner with footing, so that one which
// has proved hopeless is not searched again. It leaves out how far hazards have
// got in their patrols, which barely differs between ways of reaching one place.
type state struct {
	x, y    int64
	footing int
	cracked int
	hazards int
	sliding bool
	held    components.Buttons
}

func stateOf(w *sim.World, r archetypes.Runner) state {
	// Mixing sprinting and running reaches countless places; a pixel is near enough.
	s := state{
		x: int64(math.Floor(r.Position.X)), y: int64(r.Feet().Y), footing: r.Footing,
		hazards: len(archetypes.Hazards.In(w)), sliding: r.Sliding, held: r.Held & (components.Jump | components.Flip),
	}
	for _, p := range archetypes.Platforms.In(w) {
		if !p.Fallen {
			s.cracked += p.Cracked
		}
	}
	return s
}

// From searches from a world's present state, which it changes: pass a clone.
func (s *Search) From(w *sim.World) Result {
	if s.doomed == nil {
		s.doomed = map[state]bool{}
	}
	clear(s.doomed)
	s.forks, s.buttons = s.forks[:0], s.buttons[:0]
	result, farthest := Result{Reached: math.Inf(-1)}, math.Inf(-1)
	result.Spent = s.fly(w, Move{Hold: runnerOf(w).Held & components.Jump}, 0)

	for ; result.Spent < s.Budget && s.memory() < mostMemory; result.Spent += s.tryNext(w) {
		r := runnerOf(w)
		if w.Run.Outcome == components.Won || !w.Over() && r.Grounded && s.Goal != nil && s.Goal(w) {
			return Result{Verdict: Passable, Buttons: s.buttons, Reached: r.Position.X, Spent: result.Spent}
		}
		if !w.Over() {
			if r.Grounded {
				result.Reached = max(result.Reached, r.Position.X)
			}
			if s.fork(w, r) {
				continue
			}
		} else if r.Position.X > farthest {
			farthest, result.Cause = r.Position.X, w.Run.Fates[0]
			result.Buttons = append(result.Buttons[:0], s.buttons...)
		}
		if !s.backUp(w) {
			result.Verdict = Impassable
			break
		}
	}
	return result
}

// mostMemory is what the snapshots of one search or measurement may hold, in bytes.
const mostMemory = 128 << 20

// memory estimates what the forks hold, from the latest.
func (s *Search) memory() int {
	if len(s.forks) == 0 {
		return 0
	}
	return len(s.forks) * s.forks[len(s.forks)-1].before.Size()
}

func runnerOf(w *sim.World) archetypes.Runner { return archetypes.Runners.In(w)[0] }

// fork notes a choice here, unless it is known to be hopeless.
func (s *Search) fork(w *sim.World, r archetypes.Runner) bool {
	here := stateOf(w, r)
	if s.doomed[here] {
		return false
	}
	if len(s.forks) == cap(s.forks) {
		s.forks = append(s.forks, fork{})
	} else {
		s.forks = s.forks[:len(s.forks)+1]
	}
	f := &s.forks[len(s.forks)-1]
	f.state, f.played, f.tried = here, len(s.buttons), 0
	w.SnapshotInto(&f.before)
	return true
}

// backUp returns to the latest fork with a move left to try.
func (s *Search) backUp(w *sim.World) bool {
	for ; len(s.forks) > 0; s.forks = s.forks[:len(s.forks)-1] {
		f := &s.forks[len(s.forks)-1]
		if f.tried < len(s.Moves) {
			w.Restore(&f.before)
			s.buttons = s.buttons[:f.played]
			return true
		}
		s.doomed[f.state] = true
	}
	return false
}

// tryNext plays the latest fork's next move, and returns the ticks that it took.
func (s *Search) tryNext(w *sim.World) int {
	f := &s.forks[len(s.forks)-1]
	move := s.Moves[f.tried]
	f.tried++
	s.step(w, move.At(0, runnerOf(w)))
	return s.fly(w, move, 1)
}

// fly carries a move on from a tick until there is a choice again.
func (s *Search) fly(w *sim.World, move Move, tick int) int {
	for ; !w.Over() && runnerOf(w).Footing == 0; tick++ {
		s.step(w, move.At(tick, runnerOf(w)))
	}
	return tick
}

func (s *Search) step(w *sim.World, b components.Buttons) {
	s.buttons = append(s.buttons, b)
	w.Step(sim.Inputs{b})
}
