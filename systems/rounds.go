package systems

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
)

// Rounds gives a duel's round to the last player alive, and the match to the
// first with enough rounds. If both die in one tick, neither scores.
var Rounds = sim.System{Name: "Rounds", Run: rounds}

func rounds(w *sim.World) {
	alive := archetypes.PlayerCells.In(w)
	if pausing(w, components.Seats) || len(alive) == components.Seats {
		return
	}
	wins := &dishOf(w).Wins
	for _, p := range alive {
		wins[p.Seat]++
		w.Run.Score = float64(wins[0])
		if wins[p.Seat] >= w.Tuning.Duel.Wins {
			w.Run.Outcome = components.Died // as the first player sees it
			win(w, p.ID, p.Position.Vec)
			return
		}
	}
	beginPause(w)
}
