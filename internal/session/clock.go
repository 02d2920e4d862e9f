package session

import "tunecade/internal/sim"

// longestFrame is the most time that one frame can be owed, in seconds. The rest
// of a stall is dropped, so the game never runs on unseen into a death.
const longestFrame = 1.0 / 15

// clock turns frames of any length into ticks of one length.
type clock struct {
	owed float64 // ticks; under 1 between frames, when it says how far the picture is into the next
}

// ticks returns how many ticks are due after a frame. Slow motion makes them fewer, never shorter.
func (c *clock) ticks(elapsed, speed float64) int {
	const rounding = 1e-9 // sixty frames of 1/60 s are sixty ticks
	c.owed += min(elapsed, longestFrame) * speed * sim.TicksPerSecond
	due := int(c.owed + rounding)
	c.owed = max(0, c.owed-float64(due))
	return due
}
