package playtest

import (
	"fmt"
	"slices"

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
	// crowd is how many things near the runner make measuring too slow.
	crowd = 500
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
	sprint components.Buttons // held on top of every move, so that the run-up is sprinted too
}

func newPacer(c *checker) *pacer {
	p := &pacer{checker: c, world: c.NewWorld()}
	hold := sim.System{Name: "HoldSprint", Run: func(w *sim.World) { w.Inputs[0] |= p.sprint }}
	p.world.Systems = append([]sim.System{hold}, p.world.Systems...)
	return p
}

// measureTakeOffs measures the windows along a way that the search found. Where careful play fails, it rejoins that way.
func (c *checker) measureTakeOffs(way []components.Buttons, end float64) {
	p, witness, unbroken := newPacer(c), c.NewWorld(), true
	for w := p.world; w.Run.Outcome != components.Won && runnerOf(w).Position.X < end; {
		if len(c.TakeOffs) == MaxTakeOffs || len(w.IDs()) > crowd {
			c.warn(-1, runnerOf(w).Feet(), "the course is too long or crowded to measure windows past x = %.0f", runnerOf(w).Feet().X)
			return
		}
		if c.ctx.Err() == nil && p.advance() {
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
	if unbroken { // it is a whole run in the real simulation, so it is proof too
		c.Verdict, c.Route = route.Passable, p.points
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
	p.sprint = 0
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

	window, ok := p.choose(seen)
	if !ok {
		p.play(route.Move{}, seen)
		return false
	}
	p.note(window)
	p.play(route.Move{}, max((window.First+window.Last)/2, window.Last-lead)-w.Tick)
	takeOff := w.Snapshot()
	route.Attempt(w, window.Move, window.Beyond)
	ticks := w.Tick - takeOff.Tick
	w.Restore(takeOff)
	p.play(window.Move, ticks)
	return w.Run.Outcome != components.Died
}

// choose returns the window of the simplest move that is not tight, or else the longest, and sprints if that needs it.
func (p *pacer) choose(within int) (best route.Window, found bool) {
	unhurried := slices.DeleteFunc(route.AllMoves(), func(m route.Move) bool { return m.Sprint })
	var chosen components.Buttons
	for _, moves := range [][]route.Move{route.PlainMoves(), unhurried} {
		for _, p.sprint = range []components.Buttons{0, components.Sprint} {
			if window, ok := route.NextWindow(p.world, moves, within); ok && (!found || window.Seconds() > best.Seconds()) {
				best, found, chosen = window, true, p.sprint
			}
			if found && best.Seconds() >= TightWindow {
				return best, true
			}
		}
	}
	p.sprint = chosen
	return best, found
}

func (p *pacer) play(move route.Move, ticks int) {
	for tick := range ticks {
		p.world.Step(sim.Inputs{move.At(tick, runnerOf(p.world))})
		p.points = extend(p.points, runnerOf(p.world).Box().Centre())
	}
}

// note records a window, unless it is a slide's, which can begin as early as one likes.
func (p *pacer) note(window route.Window) {
	w := p.world
	now := w.Snapshot()
	defer w.Restore(now)
	window.Move.Sprint = p.sprint != 0
	t := TakeOff{Seconds: window.Seconds(), Move: nameOf(window.Move)}
	if window.Move.Hold == components.Duck && !t.Tight() {
		return
	}
	for w.Tick < window.First {
		w.Step(sim.Inputs{})
	}
	t.From = runnerOf(w).Feet()
	t.To = num.V(max(t.From.X, window.X+runnerOf(w).Size.X/2), t.From.Y)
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
