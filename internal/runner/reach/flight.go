package reach

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// Flight is a way through the air, as seen from the side that it falls to.
type Flight struct {
	Arc
	Side    level.Side
	Feet    float64 // elevation at the start, px
	Seconds float64 // until the feet come down
}

// Flight returns the way from one ledge to the height of another, for a runner who leaves it at a speed in px/s.
func (m Model) Flight(from, to Ledge, speed float64) (f Flight, ok bool) {
	t := m.Tuning
	if from.Side == to.Side {
		f = Flight{Arc: Arc{speed, t.Jump.Gravity}, Side: to.Side, Feet: from.Surface}
		_, f.Seconds, ok = f.Above(to.Surface - from.Surface)
		return f, ok
	}
	room := level.ViewHeight - from.Surface - to.Surface - t.Runner.Height
	f = Flight{Arc: Arc{-speed, t.Jump.Gravity}, Side: to.Side, Feet: to.Surface + room}
	_, f.Seconds, _ = f.Above(-room)
	return f, room > 0
}

// Leap returns the flight of the full jump or the flip from one ledge to another.
func (m Model) Leap(from, to Ledge) (Flight, bool) {
	if from.Side == to.Side {
		return m.Flight(from, to, m.Tuning.Jump.Velocity)
	}
	return m.Flight(from, to, m.Tuning.Jump.FlipPush)
}

// Coast returns the window for a flight that needs no press: off an edge, from a spring or through
// a portal. It begins within a tick after from.Leave, so the runner need only be standing by then.
func (m Model) Coast(from, to Ledge, speed float64) Window {
	f, ok := m.Flight(from, to, speed)
	up, _, _ := f.Above(to.Surface - f.Feet)
	arrival := m.arrival(to) - from.Leave
	if !ok || f.Seconds < arrival+sim.Dt || up > 0 && arrival < up+sim.Dt {
		return shut
	}
	return Window{Open: math.Inf(-1), Close: from.Leave, Edge: from.Leave, Ready: from.Leave + f.Seconds + settle}
}

// A Chain is one jump that goes on from head to head along a row of walkers.
type Chain struct {
	Window          // for the jump
	Arc     Arc     // the latest flight: the jump, or a bounce
	Height  float64 // px above the ground at which that flight begins
	Elapsed float64 // s from the jump until then
}

// Chain returns a jump that has yet to stomp anything.
func (m Model) Chain() Chain {
	return Chain{Window: Window{Move: components.Jump, Open: math.Inf(-1), Close: math.Inf(1)}, Arc: JumpArc(m.Tuning)}
}

// Descent returns how long the latest flight takes to come down on a head. A stomp happens at a whole tick.
func (c Chain) Descent(head float64) float64 {
	_, down, _ := c.Arc.Above(head - c.Height)
	return sim.Seconds(TicksWithin(down) + 1)
}

// Stomp returns a chain that goes on to one more walker, wherever its patrol has got to.
func (m Model) Stomp(c Chain, walker archetypes.Patroller) Chain {
	t := m.Tuning
	up, _, ok := c.Arc.Above(walker.Size.Y - c.Height)
	if !ok {
		c.Window = shut
		return c
	}
	descent := c.Descent(walker.Size.Y)
	above := m.When(walker.From.X-t.Runner.Width) - up - sim.Dt
	c.Close = min(c.Close, above-c.Elapsed)

	c.Elapsed += descent
	c.Open = max(c.Open, m.When(walker.To.X-t.Runner.Width)-c.Elapsed)
	c.Close = min(c.Close, m.When(walker.From.X+walker.Size.X)-c.Elapsed)
	c.Height = max(0, c.Height+c.Arc.Height(descent))
	c.Arc = BounceArc(t)

	_, fall, _ := c.Arc.Above(-c.Height)
	c.Edge, c.Ready = c.Close, c.Close+c.Elapsed+fall+settle
	return c
}
