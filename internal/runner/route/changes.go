package route

import "tunecade/components"

const (
	jump, flip   = components.Jump, components.Flip
	duck, sprint = components.Duck, components.Sprint
)

// changes lists the buttons that may go down or up in one tick. The order is that of preference.
// Jump with flip is left out, because the flip is then only buffered.
var changes = []components.Buttons{
	jump, flip, duck, sprint,
	jump | sprint, flip | sprint, duck | sprint, jump | duck, flip | duck, jump | duck | sprint, flip | duck | sprint,
}

// changesAt returns those to try at a moment. Two buttons in the very same tick are a window of one tick.
func (s *Search) changesAt(i int) []components.Buttons {
	switch m := &s.moments[i]; {
	case m.plain && !m.next.Has(sprint): // a sprint that began elsewhere may always end
		return changes[:3]
	case m.plain || m.window > 1:
		return changes[:4]
	}
	return changes
}

// with returns the buttons after a change. Taking off lets go of a slide, so that a dive is a fresh press.
func (m *moment) with(change components.Buttons) components.Buttons {
	if m.takesOff(change) {
		return m.next&^duck ^ change
	}
	return m.next ^ change
}

func (m *moment) takesOff(change components.Buttons) bool { return (change &^ m.next).Has(jump | flip) }

// offers reports whether a change at a moment can make any difference, and is allowed.
func (s *Search) offers(i int, change components.Buttons) bool {
	m := &s.moments[i]
	switch {
	case m.takesOff(change):
		return !m.held.Has(change&(jump|flip)) && m.wait <= m.buffer
	case change.Has(jump):
		return !m.plain && m.runner.Jumping && change == jump
	case change.Has(duck) && !m.runner.Grounded:
		return !m.plain && (!m.runner.Diving || m.next.Has(duck))
	}
	return true
}

// worthSampling leaves out a change that only waits for the ground, where a later one in the same window does as well.
func (m *moment) worthSampling(change components.Buttons) bool {
	switch {
	case change.Has(sprint) && !m.runner.Grounded:
		return change == sprint && m.wait+1 < m.window
	case m.takesOff(change), change == duck && m.runner.Diving:
		return m.wait < m.window
	}
	return true
}
