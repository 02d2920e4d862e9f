package route

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// Window is a stretch of ticks at which one move gets past something, measured
// by trying each in the real simulation.
type Window struct {
	Move        Move
	First, Last int     // world ticks at which the button can go down
	X           float64 // where the runner is at Last
	Beyond      float64 // the x that the move gets the runner past
}

// Seconds returns the length of the window.
func (w Window) Seconds() float64 { return sim.Seconds(w.Last - w.First + 1) }

// NextWindow measures the window for the next thing that would kill a runner
// who only ran on, which must have footing now. A move counts if it leaves the
// runner standing beyond the place of that death. With several such moves, the
// longest window is returned. It is false if nothing kills the runner within
// the given ticks, if no move helps, or if the world is too crowded to copy at
// every tick. No shield counts. The world is left as it was.
func NextWindow(w *sim.World, moves []Move, within int) (best Window, ok bool) {
	start := w.Snapshot()
	defer w.Restore(start)
	runner.Strip(w)

	var chances []*sim.Snapshot
	for range within {
		if archetypes.RunnerOf(w).Footing > 0 {
			chances = append(chances, w.Snapshot())
			if len(chances)*start.Size() > mostMemory {
				return Window{}, false
			}
		}
		w.Step(sim.Inputs{})
		if w.Over() {
			break
		}
	}
	if w.Run.Outcome != components.Died {
		return Window{}, false
	}
	doom := doomOf(w, chances)
	for _, move := range moves {
		if found, works := lastWindow(w, chances, move, doom); works && (!ok || found.Seconds() > best.Seconds()) {
			best, ok = found, true
		}
	}
	return best, ok
}

// doomOf returns the x that a move must get past, given a world whose runner ran on and died, and the chances that it had.
// It changes the world.
func doomOf(w *sim.World, chances []*sim.Snapshot) float64 {
	// A fall into a gap ends some way beyond where it became hopeless.
	doom := archetypes.RunnerOf(w).Position.X
	if !archetypes.RunnerOf(w).Grounded && len(chances) > 0 {
		w.Restore(chances[len(chances)-1])
		w.Step(sim.Inputs{})
		doom = min(doom, archetypes.RunnerOf(w).Position.X)
		for _, p := range archetypes.Platforms.In(w) {
			if p.Cracked > 0 && p.Left() < doom+archetypes.RunnerOf(w).Size.X {
				doom = max(doom, p.Right()) // hopping to its tip is no way across
			}
		}
	}
	return doom
}

// lastWindow finds the latest unbroken stretch of chances at which a move works.
func lastWindow(w *sim.World, chances []*sim.Snapshot, move Move, doom float64) (found Window, ok bool) {
	for _, chance := range slices.Backward(chances) {
		w.Restore(chance)
		tick, x := w.Tick, archetypes.RunnerOf(w).Position.X
		switch works := Attempt(w, move, doom); {
		case works && !ok:
			found, ok = Window{move, tick, tick, x, doom}, true
		case works && tick == found.First-1:
			found.First = tick
		case ok:
			return found, true
		}
	}
	return found, ok
}

// Attempt plays a move and reports whether it leaves the runner standing beyond
// x, clear of every hazard. A slide is held until then.
func Attempt(w *sim.World, move Move, x float64) bool { return attempt(w, move.At, x) }

func attempt(w *sim.World, buttons func(tick int, r archetypes.Runner) components.Buttons, x float64) bool {
	for tick := 0; !w.Over(); tick++ {
		r := archetypes.RunnerOf(w)
		if tick > 0 && r.Grounded && r.Position.X > x && !besideHazard(w) {
			return true
		}
		w.Step(sim.Inputs{buttons(tick, *r)})
	}
	return w.Run.Outcome == components.Won
}

// besideHazard reports whether the runner is over or under a hazard.
func besideHazard(w *sim.World) bool {
	body := archetypes.RunnerOf(w).Box()
	for _, h := range archetypes.Hazards.In(w) {
		if box := h.Box(); h.Side == archetypes.RunnerOf(w).Side && box.Min.X < body.Max.X && body.Min.X < box.Max.X {
			return true
		}
	}
	return false
}
