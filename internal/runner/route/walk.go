package route

import (
	"fmt"
	"strings"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A Press is one press or release along a way, with its window.
type Press struct {
	Move     string  // such as "sprinting jump"
	TakesOff bool    // it is a jump or a flip
	OnlyPace bool    // it begins or ends a sprint
	Ticks    int     // in its window, up to a second's worth
	From, To num.Vec // the runner's feet at the first of them and the last
	Least    int     // the fewest ticks that the search would have accepted
	Tick     int     // at which the way makes it
	Aim      float64 // px: the best place for it, which may lie between two ticks
}

// Comfortable is the least window, in ticks, that a person can be expected to hit.
const Comfortable = sim.TicksPerSecond / 10

// Tight reports whether the window is under [Comfortable].
func (p Press) Tight() bool { return p.Ticks < Comfortable }

// Window is the length of the window in words.
func (p Press) Window() string { return fmt.Sprintf("%d ms", milliseconds(p.Ticks)) }

// Walk plays the way that [Search.From] has just found, from the same start, as a careful player would: each press
// well inside its window. It stops once the runner stands beyond until, and leaves the world there.
// It is false if the budget runs out first.
func (s *Search) Walk(start *sim.Snapshot, until float64) (buttons []components.Buttons, presses []Press, ok bool) {
	s.world.Restore(start)
	s.Strip(s.world)
	for !s.arrived() && (!archetypes.RunnerOf(s.world).Grounded || archetypes.RunnerOf(s.world).Position.X < until) {
		s.moments = s.moments[:0]
		chosen, at, ok := s.nextPress()
		if !ok {
			return nil, nil, false
		}
		if release, found := s.needlessHold(at); found {
			chosen, at = release, release.last
		} else if chosen.change != 0 {
			presses = append(presses, s.describe(chosen, at))
		}
		for _, m := range s.moments[:at] {
			buttons = append(buttons, m.next)
		}
		s.goTo(at)
		buttons = append(buttons, s.moments[at].with(chosen.change))
		s.step(buttons[len(buttons)-1])
	}
	return buttons, presses, true
}

// nextPress returns what to change next, and at which moment. While there is time in hand, that is nothing.
func (s *Search) nextPress() (chosen press, at int, ok bool) {
	const (
		widest = sim.TicksPerSecond
		lead   = 15 // the most ticks before the last that a long window is taken
		stride = longestHold - widest - 2*lead
	)
	ahead, _ := s.holdOn(arrival{from: -1}, false)
	at = min(len(s.moments)-1, stride)
	if !ahead.wins {
		chosen, ahead = s.choose(0, Failure{})
		if !ahead.wins {
			return press{}, 0, false
		}
		chosen = s.withoutRescues(chosen, s.widen(chosen, 0, widest, new(Failure)))
		at = max((chosen.first+chosen.last)/2, chosen.last-lead)
	}
	return chosen, at, true
}

// withoutRescues returns as much of a wide window as is the same move as the accepted one within it. Where every move is allowed,
// a jump that comes far too early can still be cut short and made again, but nobody would call that well timed.
func (s *Search) withoutRescues(accepted, wide press) press {
	p, middle := accepted, (accepted.first+accepted.last)/2
	if !s.moments[middle].takesOff(p.change) || !s.landsUnaided(middle, p.change) {
		return wide
	}
	for p.last < wide.last && s.landsUnaided(p.last+1, p.change) {
		p.last++
	}
	for p.first > wide.first && s.landsUnaided(p.first-1, p.change) {
		p.first--
	}
	return p
}

// landsUnaided reports whether the runner lives through a take-off at a moment, with no other change of buttons.
func (s *Search) landsUnaided(i int, takeOff components.Buttons) bool {
	s.goTo(i)
	s.step(s.moments[i].with(takeOff))
	for !s.world.Over() && s.Budget >= 0 {
		r := archetypes.RunnerOf(s.world)
		if r.Grounded && r.JumpBuffer <= 0 && r.FlipBuffer <= 0 {
			return true
		}
		s.step(Kept(r))
	}
	return s.world.Run.Outcome == components.Won
}

// needlessHold finds the first time, well before a moment, to let go of a slide or a sprint that has done its job.
func (s *Search) needlessHold(before int) (release press, found bool) {
	const margin = 4 // ticks in a row at which letting go wins
	for _, button := range []components.Buttons{duck, sprint} {
		release = press{change: button}
		for i := 0; i < before-margin && s.moments[i].next.Has(button); i++ {
			release.last = i
			if !s.moments[i].runner.Grounded || !s.works(i, button, new(Failure)) {
				release.first = i + 1
			} else if release.ticks() >= max(margin, s.moments[i].window) {
				return release, true
			}
		}
	}
	return press{}, false
}

func (s *Search) describe(chosen press, at int) Press {
	m := &s.moments[at]
	p := Press{Move: m.nameOf(chosen.change), TakesOff: m.takesOff(chosen.change), OnlyPace: chosen.change == sprint, Ticks: chosen.ticks(), Least: m.window}
	s.goTo(chosen.first)
	p.From = archetypes.RunnerOf(s.world).Feet()
	s.goTo(chosen.last)
	p.To = archetypes.RunnerOf(s.world).Feet()
	p.Tick = s.world.Tick - (chosen.last - at)
	p.Aim = num.Half(p.From.X + p.To.X)
	if at > (chosen.first+chosen.last)/2 { // a long window is taken late
		s.goTo(at)
		p.Aim = archetypes.RunnerOf(s.world).Feet().X
	}
	return p
}

func (m *moment) nameOf(change components.Buttons) string {
	buttons := m.with(change)
	pressed, released := change&buttons, change&^buttons
	var words []string
	for _, word := range []struct {
		fits bool
		text string
	}{
		{pressed.Has(jump), "jump"},
		{pressed.Has(flip), "flip"},
		{pressed.Has(duck) && m.runner.Grounded && !m.takesOff(change), "slide"},
		{pressed.Has(duck) && (!m.runner.Grounded || m.takesOff(change)), "dive"},
		{released.Has(jump), "release of a short jump"},
		{released.Has(duck), "end of a slide"},
		{pressed == sprint, "sprint"},
		{change == sprint && released == sprint, "end of a sprint"},
	} {
		if word.fits {
			words = append(words, word.text)
		}
	}
	if m.takesOff(change) && buttons.Has(sprint) {
		return "sprinting " + strings.Join(words, " and ")
	}
	return strings.Join(words, " and ")
}
