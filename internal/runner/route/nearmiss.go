package route

import (
	"fmt"
	"math"

	"tunecade/components"
	"tunecade/internal/sim"
)

// NearMiss says how near a death at a gap was, as in "jumped 40 ms late; the
// window was 120 ms". It takes the world as it was some seconds before, which it
// changes, and the buttons from then until the death. It returns "" for any
// other death, and where there was no window.
func NearMiss(w *sim.World, buttons []components.Buttons) string {
	var landed *sim.Snapshot
	pressed, pressedAt := components.Buttons(0), 0
	for _, b := range buttons {
		r := runnerOf(w)
		if r.Grounded && (landed == nil || pressed != 0) {
			landed, pressed = w.Snapshot(), 0
		}
		if fresh := b &^ r.Held & (components.Jump | components.Flip); fresh != 0 && pressed == 0 {
			pressed, pressedAt = fresh, w.Tick
		}
		w.Step(sim.Inputs{b})
		if besideHazard(w) && runnerOf(w).Grounded {
			landed = nil // measure from beyond it
		}
	}
	if fate := w.Run.Fates[0]; landed == nil || fate != components.Fell && fate != components.HitWall {
		return ""
	}
	w.Restore(landed)
	runnerOf(w).Held = 0
	window, ok := NextWindow(w, []Move{Move(jump), Move(flip)}, len(buttons)+2*sim.TicksPerSecond)
	if !ok {
		return ""
	}
	return fmt.Sprintf("%s; the window was %d ms", blame(window, pressed, pressedAt), milliseconds(window.Last-window.First+1))
}

func blame(window Window, pressed components.Buttons, at int) string {
	verb, did := "jump", "jumped"
	if window.Move == Move(flip) {
		verb, did = "flip", "flipped"
	}
	switch {
	case !pressed.Has(components.Buttons(window.Move)):
		return "it took a " + verb
	case at < window.First:
		return fmt.Sprintf("%s %d ms early", did, milliseconds(window.First-at))
	case at > window.Last:
		return fmt.Sprintf("%s %d ms late", did, milliseconds(at-window.Last))
	case window.Move == Move(flip):
		return did + " in time, but dived or sprinted"
	}
	return did + " in time, but cut it short"
}

func milliseconds(ticks int) int { return int(math.Round(sim.Seconds(ticks) * 1000)) }
