package reach

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// Ledge is the running surface of a platform.
type Ledge struct {
	Side    level.Side
	Surface float64 // elevation, px
	Left    float64 // px
	Leave   float64 // the time at which it stops carrying the runner
}

// Ledge describes a platform. A crumbling one ends where it gives way.
func (m Model) Ledge(p archetypes.Platform) Ledge {
	l := Ledge{p.Side, p.Surface(), p.Left(), m.When(p.Right())}
	if p.Crumbles {
		touch := m.arrival(l)
		if p.Cracked > 0 {
			touch = m.Clock - sim.Seconds(p.Cracked)
		}
		l.Leave = min(l.Leave, touch+m.Tuning.Crumble.Delay)
	}
	return l
}

// Joins reports whether the runner gets from one platform to the next by just running.
func Joins(from, to archetypes.Platform) bool {
	return from.Side == to.Side && from.Surface() == to.Surface() && to.Left() <= from.Right()
}

// arrival returns the time at which the runner's front reaches a ledge.
func (m Model) arrival(l Ledge) float64 { return m.When(l.Left - m.Tuning.Runner.Width) }

// Crossing returns the window for the jump or the flip from one ledge to the next.
func (m Model) Crossing(from, to Ledge) Window {
	flight, ok := m.Leap(from, to)
	if !ok {
		return shut
	}
	arrival := m.arrival(to)
	w := Window{Move: components.Flip, Open: arrival - flight.Seconds, Close: m.lastFooting(from), Edge: from.Leave}

	// Who leaves in coyote time has sunk a little, and so has farther to flip.
	coyote := m.Tuning.Grace.Coyote.At(from.Leave)
	if from.Side == to.Side {
		w.Move, w.Close = components.Jump, m.lastJump(from, to, arrival)
	} else {
		from.Surface -= Drop(m.Tuning.Jump.Gravity, coyote)
		flight, _ = m.Leap(from, to)
	}
	w.Ready = from.Leave + coyote + flight.Seconds + settle
	return w
}

// Span returns two places for the left end of the next ledge: the farthest
// that a take-off from the very edge reaches, and the farthest that leaves the
// promised window.
func (m Model) Span(from, to Ledge) (longest, fair float64, ok bool) {
	flight, ok := m.Leap(from, to)
	open := min(m.lastFooting(from)-m.LeastWindow(), from.Leave-sim.Dt) - 2*rounding
	width := m.Tuning.Runner.Width
	return m.Where(from.Leave+flight.Seconds) + width, m.Where(open+flight.Seconds) + width, ok
}

// coyoteTicks is the least coyote time that the runner can have on leaving a
// ledge. Under strong gravity, falling out of the view cuts it short.
func (m Model) coyoteTicks(l Ledge) int {
	_, outOfView, _ := Arc{0, m.Tuning.Jump.Gravity}.Above(-l.Surface - m.Tuning.Runner.Height)
	return TicksWithin(min(outOfView, m.Tuning.Grace.Coyote.Lowest(l.Leave-settle, l.Leave+settle)))
}

func (m Model) lastFooting(l Ledge) float64 { return l.Leave + sim.Seconds(m.coyoteTicks(l)) }

// lastJump returns the latest take-off that is above the next ledge on arrival.
// A jump in coyote time starts lower, so it may not be.
func (m Model) lastJump(from, to Ledge, arrival float64) float64 {
	arc, rise := JumpArc(m.Tuning), to.Surface-from.Surface
	for ticks := m.coyoteTicks(from); ticks > 0; ticks-- {
		late := sim.Seconds(ticks)
		up, down, ok := arc.Above(rise + Drop(arc.Gravity, late))
		if takeOff := from.Leave + late; ok && takeOff+max(up, 0) <= arrival && arrival <= takeOff+down {
			return takeOff
		}
	}
	if up, _, _ := arc.Above(rise); up > 0 {
		return min(from.Leave, arrival-up)
	}
	return from.Leave
}
