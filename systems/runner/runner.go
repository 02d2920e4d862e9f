// Package runner holds the rules of Infinity Run, one to a file.
package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems"
)

// fallSpeed returns how fast the runner moves with gravity, in px/s.
func fallSpeed(r *archetypes.Runner) float64 { return num.Mul(r.Velocity.Y, r.Side.Down()) }

func setFallSpeed(r *archetypes.Runner, speed float64) { r.Velocity.Y = num.Mul(speed, r.Side.Down()) }

func announce(w *sim.World, r *archetypes.Runner, kind sim.EventKind, size float64) {
	w.Emit(sim.Event{Kind: kind, At: r.Feet(), Size: size, ID: r.ID, Player: true})
}

func kill(w *sim.World, r *archetypes.Runner, cause components.Cause) {
	systems.Kill(w, r.ID, r.Seat, cause, r.Box().Centre(), r.Size.Y)
}

// takeOff reports whether a move begins in this tick. A fresh press waits in
// its buffer until the runner has footing, and then uses the footing up.
func takeOff(w *sim.World, r *archetypes.Runner, button components.Buttons, buffer *int) bool {
	if r.Pressed.Has(button) {
		*buffer = 1 + sim.Ticks(w.Tuning.Grace.Buffer)
	}
	if *buffer == 0 {
		return false
	}
	*buffer--
	if r.Footing == 0 {
		return false
	}
	r.JumpBuffer, r.FlipBuffer = 0, 0
	loseFooting(r)
	return true
}

// loseFooting puts the runner in the air, with no coyote time, and free to dive.
func loseFooting(r *archetypes.Runner) { r.Footing, r.Grounded, r.Diving = 0, false, false }
