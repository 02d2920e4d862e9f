package input

import "tunecade/components"

// latch carries one seat's buttons from frames, which come at any rate, to ticks.
type latch struct {
	held    components.Buttons
	tapped  components.Buttons // pressed since a tick last saw them go down
	ignored components.Buttons // until they are released
	last    components.Buttons // what the latest tick was given
}

func (l *latch) see(held, pressed components.Buttons) {
	l.ignored &= held &^ pressed
	l.held = held &^ l.ignored
	l.tapped |= pressed
}

// take returns the buttons for one tick. The simulation knows a press by the release
// before it, so a button pressed again between two ticks is first given a tick up.
func (l *latch) take() components.Buttons {
	again := l.tapped & l.last
	l.last, l.tapped = (l.held|l.tapped)&^again, again
	return l.last
}

// ignore drops any taps, and holds back the given buttons until they are pressed afresh.
func (l *latch) ignore(buttons components.Buttons) {
	l.ignored |= buttons
	l.held &^= buttons
	l.tapped = 0
}
