package playtest

import (
	"fmt"
	"math"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/route"
	"tunecade/internal/sim"
)

const (
	// TightWindow is the window, in seconds, under which a take-off is warned of.
	TightWindow = 0.1
	// MaxTakeOffs is how many are measured, from the start of a course.
	MaxTakeOffs = 500
)

// A TakeOff is the stretch of ground from which one move gets past one obstacle.
type TakeOff struct {
	From, To num.Vec // the runner's feet at the first tick and the last
	Seconds  float64
	Move     string // such as "sprinting jump"
}

// Tight reports whether the window is under [TightWindow].
func (t TakeOff) Tight() bool { return t.Seconds < TightWindow }

// Window is the length of the window in words.
func (t TakeOff) Window() string { return fmt.Sprintf("%.0f ms", t.Seconds*1000) }

// pacer runs a course as a careful player would, taking each obstacle in the middle of its window. The search's own
// way will not do for measuring: it leaves everything to the last tick, which shortens the window that follows.
type pacer struct {
	*checker
	world  *sim.World
	points []num.Vec
}

// measureTakeOffs measures the windows along a way that the search found. Where careful play fails, it rejoins that way.
func (c *checker) measureTakeOffs(way []components.Buttons, end float64) {
	p, witness, unbroken := pacer{checker: c, world: c.NewWorld()}, c.NewWorld(), true
	for w := p.world; w.Run.Outcome != components.Won && runnerOf(w).Position.X < end; {
		if len(c.TakeOffs) == MaxTakeOffs {
			c.warn(-1, runnerOf(w).Feet(), "windows are measured only for the first %d take-offs, up to here", MaxTakeOffs)
			return
		}
		if p.advance() && c.ctx.Err() == nil {
			continue
		}
		unbroken = false
		for witness.Tick < len(way) && (runnerOf(witness).Position.X <= runnerOf(w).Position.X || !runnerOf(witness).Grounded) {
			witness.Step(sim.Inputs{way[witness.Tick]})
		}
		if witness.Tick == len(way) || c.ctx.Err() != nil {
			return
		}
		w.Restore(witness.Snapshot())
	}
	if unbroken && c.Verdict == route.Passable {
		c.Route = p.points
	}
}

// advance runs on for a while or takes the next obstacle, and reports whether the runner lives.
func (p *pacer) advance() bool {
	const (
		sight = 3 * sim.TicksPerSecond
		lead  = 15 // the most ticks before the last that a long window is taken
	)
	w := p.world
	before := w.Snapshot()
	for !w.Over() && (w.Tick < before.Tick+sight || !runnerOf(w).Grounded) {
		w.Step(sim.Inputs{})
	}
	safe, seen := w.Run.Outcome != components.Died, w.Tick-before.Tick
	w.Restore(before)
	if safe {
		for !w.Over() && (w.Tick < before.Tick+sight/3 || !runnerOf(w).Grounded) {
			p.play(route.Move{}, 1)
		}
		return true
	}

	window, ok := route.NextWindow(w, route.PlainMoves(), seen)
	if !ok || window.Seconds() < TightWindow { // another move may have more room
		window, ok = route.NextWindow(w, route.AllMoves(), seen)
	}
	if !ok {
		p.play(route.Move{}, seen)
		return false
	}
	p.note(window)
	p.play(route.Move{}, max((window.First+window.Last)/2, window.Last-lead)-w.Tick)
	takeOff := w.Snapshot()
	route.Attempt(w, window.Move, window.X+p.Tuning.Runner.Width)
	ticks := w.Tick - takeOff.Tick
	w.Restore(takeOff)
	p.play(window.Move, ticks)
	return w.Run.Outcome != components.Died
}

func (p *pacer) play(move route.Move, ticks int) {
	for tick := range ticks {
		p.world.Step(sim.Inputs{move.At(tick)})
		p.points = extend(p.points, runnerOf(p.world).Box().Centre())
	}
}

// note records a window, unless it is a slide's, which can begin as early as one likes.
func (p *pacer) note(window route.Window) {
	w := p.world
	now := w.Snapshot()
	defer w.Restore(now)
	t := TakeOff{Seconds: window.Seconds(), Move: nameOf(window.Move)}
	if window.Move.Hold == components.Duck && !t.Tight() {
		return
	}
	for w.Tick < window.First {
		w.Step(sim.Inputs{})
	}
	t.From = runnerOf(w).Feet()
	t.To = num.V(math.Max(t.From.X, window.X+runnerOf(w).Size.X/2), t.From.Y)
	if p.TakeOffs = append(p.TakeOffs, t); t.Tight() {
		ahead := p.nearest(t.To.X, func(thing *level.Thing) bool { return thing.X > t.From.X })
		p.warn(ahead, t.To, "the %s at x = %.0f has a window of only %s", t.Move, t.To.X, t.Window())
	}
}

func nameOf(m route.Move) string {
	name := map[components.Buttons]string{components.Jump: "jump", components.Flip: "flip", components.Duck: "slide", 0: "drop"}[m.Hold]
	switch {
	case m.Dive > 0:
		name += " and dive"
	case m.Hold == components.Jump && m.For > 0:
		name = "short jump"
	}
	if m.Sprint {
		return "sprinting " + name
	}
	return name
}
