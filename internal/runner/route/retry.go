package route

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// A line is the chances that a runner would have had from a foothold, had it only run on.
type line struct {
	first   int             // the index of the tick of the first chance
	chances []*sim.Snapshot // one for each tick
	doom    float64         // the x that a move must get it past, or +Inf if nothing soon kills it
}

// runOn follows the real run up to a tick, and from there keeps only some of the buttons that were down.
func (q *inquest) runOn(f foothold, from int, kept components.Buttons) line {
	const before, after = 2 * sim.TicksPerSecond, 3 * sim.TicksPerSecond // that tick; the death
	l := line{first: max(f.first, from-before), doom: math.Inf(1)}
	for _, t := range q.ticks[l.first:from] {
		l.chances = append(l.chances, t.before)
	}
	w, footing := q.world, true
	q.rewind(q.ticks[from].before, 0)
	for i := from; !w.Over() && (i < len(q.ticks)+after || !footing && i < len(q.ticks)+2*after); i++ {
		footing = footing && archetypes.RunnerOf(w).Footing > 0
		if footing {
			l.chances = append(l.chances, w.Snapshot())
		}
		w.Step(sim.Inputs{q.ticks[from].held & kept})
	}
	if w.Run.Outcome == components.Died {
		l.doom = doomOf(w, l.chances)
	}
	return l
}

// rewind puts the world into a state with no shield, no press waiting, and a button ready to be pressed afresh.
func (q *inquest) rewind(to *sim.Snapshot, button components.Buttons) {
	q.world.Restore(to)
	runner.Strip(q.world)
	r := archetypes.RunnerOf(q.world)
	r.Held, r.JumpBuffer, r.FlipBuffer = r.Held&^button, 0, 0
	if button == duck {
		r.Slid = 0
	}
}

// An option is a move that might have been made.
type option struct {
	name   string
	button components.Buttons
	hold   int // ticks, or 0 for as long as it does anything
	sprint components.Buttons
}

// alternatives lists the options at a pace, in groups from the most obvious.
func alternatives(pace components.Buttons) [][]option {
	changed := []option{{"a sprinting jump", jump, 0, sprint}, {"a sprinting flip", flip, 0, sprint}, {"a sprint", sprint, 0, sprint}}
	if pace != 0 {
		changed = []option{{"a jump without sprinting", jump, 0, 0}, {"a flip without sprinting", flip, 0, 0}, {"an end to the sprint", sprint, 0, 0}}
	}
	return [][]option{
		{{"a jump", jump, 0, pace}, {"a flip", flip, 0, pace}, {"a slide", duck, 0, pace}},
		{{"a short jump", jump, 3, pace}, {"a short jump", jump, 9, pace}},
		changed,
	}
}

// nearest returns the window of an option that is nearest to a tick. If onward is not nil, it must also accept the world afterwards.
func (q *inquest) nearest(l line, o option, at int, onward func() bool) (window press, ok bool) {
	if o.button == 0 || math.IsInf(l.doom, 1) {
		return press{}, false
	}
	last := l.first + len(l.chances) - 1
	works := func(i int) bool {
		if i < l.first || i > last {
			return false
		}
		q.rewind(l.chances[i-l.first], o.button)
		return attempt(q.world, o.at, l.doom) && (onward == nil || onward())
	}
	for away := 0; at-away >= l.first || at+away <= last; away++ {
		for _, i := range [...]int{at - away, at + away} {
			if !works(i) {
				continue
			}
			window = press{first: i, last: i}
			for works(window.first - 1) {
				window.first--
			}
			for works(window.last + 1) {
				window.last++
			}
			return window, true
		}
	}
	return press{}, false
}

func (o option) at(tick int, r archetypes.Runner) components.Buttons {
	if o.hold > 0 && tick >= o.hold || o.button == sprint {
		return o.sprint
	}
	return Move(o.button).At(tick, r) | o.sprint
}
