package systems

import (
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Outcome ends a single-player run when the player has died.
var Outcome = sim.System{Name: "Outcome", Run: outcome}

func outcome(w *sim.World) {
	if w.Run.Fates[0] != components.Alive {
		w.Run.Outcome = components.Died
	}
}

// Kill records a player's death. Of two causes in one tick, the first counts.
func Kill(w *sim.World, id sim.ID, seat int, cause components.Cause, at num.Vec, size float64) {
	if w.Run.Fates[seat] == components.Alive {
		w.Run.Fates[seat] = cause
		w.Emit(sim.Event{Kind: events.Died, At: at, Size: size, ID: id, Player: true})
	}
}

// Win ends the run well, unless the player died in the same tick.
func Win(w *sim.World, id sim.ID, at num.Vec) {
	if w.Run.Fates[0] == components.Alive {
		w.Run.Outcome = components.Won
		w.Emit(sim.Event{Kind: events.Won, At: at, ID: id, Player: true})
	}
}
