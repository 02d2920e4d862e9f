package reach

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Model is a runner that keeps to the minimum pace, known to be at one place
// at one time.
type Model struct {
	Tuning *tuning.Tuning
	X      float64 // px, of its back
	Clock  float64 // s
}

// Of returns the model of a world's runner as it is now.
func Of(w *sim.World, r archetypes.Runner) Model { return Model{w.Tuning, r.Position.X, w.Run.Clock} }

// Where returns the x of the runner's back at a time.
func (m Model) Where(clock float64) float64 { return m.X + m.Tuning.Pace.Minimum.Area(m.Clock, clock) }

// When returns the time at which the runner's back is at x.
func (m Model) When(x float64) float64 { return m.Tuning.Pace.Minimum.Until(m.Clock, x-m.X) }

// Window is when a move can begin and get past something.
type Window struct {
	Move        components.Buttons // 0 if it takes no press
	Open, Close float64
	Edge        float64 // the window must open before this, while there is ground underfoot
	Ready       float64 // by now the runner is past and standing, however late it moved
}

// Length returns how long the window is, in seconds; under 0 if there is none.
func (w Window) Length() float64 { return w.Close - w.Open }

// earliestAim is how long before a window closes a player aims, at most, in seconds.
const earliestAim = 0.22

// Aim returns when a player who has stood since a time means to press: in the middle of a short window,
// and near the end of a long one. Nobody can press before landing, so a short run-up moves the middle.
func (w Window) Aim(standing float64) float64 {
	if w.Move == 0 {
		return w.Edge
	}
	early := w.Close - earliestAim
	return max(early, num.Half(max(w.Open, min(standing, early))+w.Close))
}

var shut = Window{Open: math.Inf(1)}

const (
	// settle covers the ticks that a landing, a touch and a collapse each round up to.
	settle = 4 * sim.Dt
	// rounding is more than the error, in seconds, that a long run adds up.
	rounding = 1e-6
)

// LeastWindow returns terrain.min_window, rounded up so that it holds enough
// whole ticks however they fall.
func (m Model) LeastWindow() float64 {
	return sim.Seconds(TicksCovering(m.Tuning.Terrain.MinWindow)) + rounding
}

// Fair reports whether a runner who cannot act before ready still has the
// promised window.
func (m Model) Fair(w Window, ready float64) bool {
	open := max(w.Open, ready)
	if w.Move == 0 {
		return open <= w.Edge+rounding
	}
	return w.Close-open >= m.LeastWindow() && open <= w.Edge-sim.Dt-rounding
}

// TicksCovering returns the fewest whole ticks that last at least a time.
func TicksCovering(seconds float64) int { return -TicksWithin(-seconds) }

// TicksWithin returns the most whole ticks that fit in a time.
func TicksWithin(seconds float64) int {
	return int(math.Floor(float64(seconds*sim.TicksPerSecond) + rounding))
}
