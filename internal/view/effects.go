package view

import (
	"math"
	"math/rand/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// effects is all that the picture remembers from tick to tick.
type effects struct {
	particles
	swallowed []swallowedCell
	rivals    []lastSeen  // as they were before the latest level was cleared
	players   playerSizes // when last seen alive

	water, oldWater water // of the level in the dish, and of the one before

	tick int // the latest one observed
	idle int // ticks observed while the world stood still

	// When things last happened, in s on the clock.
	stepped, died, landed, jumped, cleared float64
	collected, shielded, shattered         float64
	began                                  float64
	refused                                [components.Seats]float64
	sprung, ported, checked                touch

	threats []threat // the hazards on the course, while there is a shield to shatter them
}

// never is a time so long ago that every effect has faded.
const never = -1e6

func newEffects() effects {
	return effects{
		particles: particles{random: rand.New(rand.NewPCG(1, 2))},
		died:      never, landed: never, jumped: never, cleared: never,
		collected: never, shielded: never, shattered: never,
		began: never, refused: [...]float64{never, never},
	}
}

// clock follows the world's ticks, and runs on after the last so that effects can finish.
func (e *effects) clock(w *sim.World) float64 { return sim.Seconds(w.Tick + e.idle) }

// Reset drops every effect. Call it on a restart, a rewind or a change of world.
func (r *Renderer) Reset() { r.effects = newEffects() }

// Observe moves the effects on by one tick, and starts those that the world's events call for.
// Go on calling it when the run is over, so that the ending plays out; events count only once.
func (r *Renderer) Observe(w *sim.World) {
	e := &r.effects
	if w.Tick < e.tick {
		r.Reset()
	}
	stepped := w.Tick != e.tick
	e.tick = w.Tick
	if !stepped {
		e.idle++
	}
	now := e.clock(w)
	e.expire(now)
	e.digest(now)
	if !stepped {
		return
	}
	e.stepped = now
	for _, runner := range archetypes.Runners.In(w) {
		e.followRunner(w, runner, now)
	}
	if dish, ok := archetypes.Dishes.First(w); ok {
		e.followDish(w, dish.Dish, now)
		e.rememberRivals(w, dish.Pause > 0)
	}
	for _, event := range w.Events {
		switch event.Kind {
		case events.Died:
			e.died = now
		case events.Cleared, events.Won:
			e.cleared = now
		}
	}
}

// fading falls from 1 at a moment to 0 a number of seconds later.
func fading(now, moment, seconds float64) float64 { return num.Clamp(1-(now-moment)/seconds, 0, 1) }

// shake is how far the camera is thrown by a death, or less by a hit on the shield.
func (e *effects) shake(now float64) num.Vec {
	left := max(fading(now, e.died, 0.35), 0.7*fading(now, e.shattered, 0.25))
	return num.V(math.Sin(now*83), math.Cos(now*61)).Scale(13 * left * left)
}

// drawFlash tints the whole picture for a moment after a death or a triumph.
func (f *frame) drawFlash() {
	flash := white.faded(0.55 * fading(f.now, f.effects.cleared, 0.35))
	if hurt := fading(f.now, f.effects.died, 0.25); hurt > 0 {
		flash = danger.faded(0.18 * hurt)
	}
	if v := f.visible; flash.a > 0 {
		f.wash(v.Min.X, v.Max.X, v.Min.Y, v.Max.Y, flash, flash)
	}
}

// celebrate sends rings and confetti out from a point.
func (e *effects) celebrate(at num.Vec, now float64) {
	for i, colour := range [...]tint{seatColours[0], edibleColours[0], amber} {
		born := now + 0.13*float64(i)
		e.add(particle{shape: ripple, from: at, size: 420 - 90*float64(i), born: born, life: 1.1, colour: colour})
		e.burst(34, math.Pi, particle{from: at, velocity: num.V(760, 0), size: 8, born: born, life: 1.3, colour: colour})
	}
}
