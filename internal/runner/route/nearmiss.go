package route

import (
	"context"
	"fmt"
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

// NearMiss says what went wrong before a death, as in "jumped 40 ms late; the window was 120 ms". It finds out by
// playing the last moments again with other presses. It takes the world as it was some seconds before, which it
// changes, and the buttons from then until the death. It returns "" if the runner lives, or had no footing in that time.
func NearMiss(w *sim.World, buttons []components.Buttons) string {
	q := inquest{world: w}
	if !q.replay(buttons) {
		return ""
	}
	last, stood := q.footholdBefore(len(q.ticks))
	if !stood {
		return ""
	}
	if said := q.blame(last); said != "" {
		return said
	}
	if earlier, stood := q.footholdBefore(last.first); stood {
		if said := q.blameEarlier(earlier); said != "" {
			return said
		}
	}
	return "no jump, flip or slide gets past from there"
}

// An inquest holds the last moments of a run.
type inquest struct {
	world  *sim.World
	ticks  []played
	diedAt float64 // px
	beyond float64 // the x at which a runner is past whatever killed this one
}

// played is one tick of them.
type played struct {
	before      *sim.Snapshot
	footing     bool // before it
	held, fresh components.Buttons
	tookOff     components.Buttons
	dived       bool
}

// replay notes each tick, and reports whether they end in a death.
func (q *inquest) replay(buttons []components.Buttons) bool {
	w := q.world
	if w.Snapshot().Size()*2*len(buttons) > mostMemory {
		return false
	}
	for _, b := range buttons {
		t := played{before: w.Snapshot(), footing: archetypes.RunnerOf(w).Footing > 0, held: b, fresh: b &^ archetypes.RunnerOf(w).Held}
		w.Step(sim.Inputs{b})
		t.dived = happened(w, events.Dived)
		if happened(w, events.Jumped) {
			t.tookOff = jump
		} else if happened(w, events.Flipped) {
			t.tookOff = flip
		}
		q.ticks = append(q.ticks, t)
	}
	q.diedAt = archetypes.RunnerOf(w).Position.X
	q.beyond = q.diedAt + 1
	for _, h := range archetypes.Hazards.In(w) {
		if h.Box().Overlaps(archetypes.RunnerOf(w).Swept()) {
			q.beyond = max(q.beyond, h.Box().Max.X)
		}
	}
	return w.Run.Outcome == components.Died
}

// A foothold is ticks in a row with footing, by their indices.
type foothold struct{ first, last int }

func (q *inquest) footholdBefore(end int) (f foothold, ok bool) {
	f.last = end - 1
	for f.last >= 0 && !q.ticks[f.last].footing {
		f.last--
	}
	f.first = f.last
	for f.first > 0 && q.ticks[f.first-1].footing {
		f.first--
	}
	return f, f.last >= 0
}

// pressFrom returns the take-off from a foothold, or else a press that came too late for one, or else the latest slide.
func (q *inquest) pressFrom(f foothold) (button components.Buttons, at int) {
	if button := q.ticks[f.last].tookOff; button != 0 {
		return button, f.last
	}
	for i := f.last + 1; i < len(q.ticks); i++ {
		for _, button := range [...]components.Buttons{jump, flip} {
			if q.ticks[i].fresh.Has(button) {
				return button, i
			}
		}
	}
	for i := f.last; i >= f.first; i-- {
		if q.ticks[i].fresh.Has(duck) || i == f.first && q.ticks[i].held.Has(duck) {
			return duck, i
		}
	}
	return 0, f.last
}

// related is how many ticks apart two things can be, and still be felt as one mistake.
const related = sim.TicksPerSecond

// blame says what should have been done from the last foothold, or "" if nothing would have helped.
func (q *inquest) blame(f foothold) string {
	button, at := q.pressFrom(f)
	line := q.runOn(f, f.last, duck|sprint)
	own := option{button: button, sprint: q.ticks[min(at, f.last)].held & sprint}
	if button == duck {
		if said := q.blameSlide(f, own, at, line.doom); said != "" {
			return said
		}
	} else if window, ok := q.nearest(line, own, at, nil); ok && window.first <= len(q.ticks)+related {
		return q.blameTakeOff(own, at, window)
	}
	if line.doom > q.diedAt && q.ticks[f.last].tookOff != 0 {
		return "there was no need to " + verbs[button].plain + " there"
	}
	for _, options := range alternatives(own.sprint) {
		var best option
		var widest press
		for _, o := range options {
			if window, ok := q.nearest(line, o, f.last, nil); ok && (best.name == "" || window.ticks() > widest.ticks()) {
				best, widest = o, window
			}
		}
		if best.name != "" {
			return q.blameChoice(f, best, widest)
		}
	}
	return ""
}

var verbs = map[components.Buttons]struct{ plain, past string }{jump: {"jump", "jumped"}, flip: {"flip", "flipped"}, duck: {"slide", "slid"}}

func (q *inquest) blameTakeOff(own option, at int, window press) string {
	fault := missBy(at, window)
	if fault == "" {
		fault = "in time, but cut it short"
		for _, t := range q.ticks[at:] {
			if t.dived {
				fault = "in time, but dived"
			}
		}
	}
	return fmt.Sprintf("%s %s; the window was %d ms", verbs[own.button].past, fault, milliseconds(window.ticks()))
}

// missBy says how a press stands to a window, or "" if it is inside.
func missBy(at int, window press) string {
	switch {
	case at < window.first:
		return fmt.Sprintf("%d ms early", milliseconds(window.first-at))
	case at > window.last:
		return fmt.Sprintf("%d ms late", milliseconds(at-window.last))
	}
	return ""
}

// blameSlide moves the slide as it was made. If that is no help, it tries holding it.
func (q *inquest) blameSlide(f foothold, own option, at int, doom float64) string {
	line := q.runOn(f, at, sprint)
	line.doom = doom
	asMade, ending := own, "ran out"
	for i := at; i < len(q.ticks) && asMade.hold == 0; i++ {
		if !q.ticks[i].held.Has(duck) {
			asMade.hold, ending = i-at, "ended"
		}
	}
	window, ok := q.nearest(line, asMade, at, nil)
	if ok && at < window.first {
		return fmt.Sprintf("the slide %s %d ms too soon", ending, milliseconds(window.first-at))
	}
	if ok && at > window.last {
		return "slid " + missBy(at, window)
	}
	if _, ok := q.nearest(line, own, at, nil); ok && asMade.hold > 0 {
		return "the slide was let go too soon"
	}
	return ""
}

// blameChoice names the move that was not made, unless it was pressed too soon before landing to be remembered.
func (q *inquest) blameChoice(f foothold, o option, window press) string {
	const eager = 20 // ticks before a landing in which a press is meant for after it
	if !o.button.Has(jump | flip) {
		return "it took " + o.name
	}
	for i := f.first - 1; i >= max(0, f.first-eager) && q.ticks[f.last].tookOff == 0; i-- {
		if t := q.ticks[i]; t.fresh.Has(o.button) && t.tookOff == 0 {
			return fmt.Sprintf("the %s was pressed %d ms before landing, too soon to count", verbs[o.button].plain, milliseconds(f.first-i))
		}
	}
	if said := q.blameHop(f, o); said != "" {
		return said
	}
	if f.last == len(q.ticks)-1 && q.ticks[f.last].tookOff == 0 { // it ran straight into something
		return fmt.Sprintf("it took %s, at least %d ms before the hit", o.name, milliseconds(len(q.ticks)-window.last))
	}
	return fmt.Sprintf("it took %s; the window was %d ms", o.name, milliseconds(window.ticks()))
}

// blameHop looks for the right move, made so early that it came down again just short of what it was meant for.
func (q *inquest) blameHop(f foothold, o option) string {
	earlier, stood := q.footholdBefore(f.first)
	if !stood || q.ticks[f.last].tookOff != 0 || q.ticks[earlier.last].tookOff != o.button || f.last-f.first > related {
		return ""
	}
	q.rewind(q.ticks[f.first].before, 0)
	landedAt := archetypes.RunnerOf(q.world).Position.X
	line := q.runOn(earlier, earlier.last, sprint)
	own := option{button: o.button, sprint: q.ticks[earlier.last].held & sprint}
	window, ok := q.nearest(line, own, earlier.last, nil)
	if !ok || line.doom < landedAt || window.first <= earlier.last { // that take-off had work of its own
		return ""
	}
	return q.blameTakeOff(own, earlier.last, window)
}

// blameEarlier looks at the take-off before the last landing, which came down with no way on.
func (q *inquest) blameEarlier(f foothold) string {
	const work = 50_000 // for each search; see [Search.Budget]
	own := option{button: q.ticks[f.last].tookOff, sprint: q.ticks[f.last].held & sprint}
	search := Search{Goal: q.beyond, Window: func(float64) int { return 2 }, Plain: true, Hasty: true}
	window, ok := q.nearest(q.runOn(f, f.last, duck|sprint), own, f.last, func() bool {
		search.Budget = work
		return search.From(context.Background(), q.world).Reached
	})
	if !ok || missBy(f.last, window) == "" {
		return ""
	}
	return fmt.Sprintf("%s %s, and landed with no way on", verbs[own.button].past, missBy(f.last, window))
}

func milliseconds(ticks int) int { return int(math.Round(sim.Seconds(ticks) * 1000)) }
