package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

// Rounds gives a duel's round to the last player alive, and the match to the
// first with enough rounds. If both die in one tick it is a draw. Equal players
// could draw for ever, so from duel.toss_from on a toss settles each draw.
var Rounds = sim.System{Name: "Rounds", Run: rounds}

func rounds(w *sim.World) {
	if pausing(w, Duel) {
		return
	}
	dish, alive := dishOf(w), archetypes.PlayerCells.In(w)
	switch len(alive) {
	case components.Seats:
		return
	case 0:
		draw(w)
	default:
		takeRound(w, alive[0].Seat)
	}
	needed := w.Tuning.Duel.Wins
	switch {
	case dish.Taken[0] && dish.Wins[0] >= needed:
		w.Run.Outcome = components.Won
		w.Emit(survivorEvent(w, events.Won))
	case dish.Taken[1] && dish.Wins[1] >= needed:
		w.Run.Outcome = components.Died // as the first player sees it
	default:
		beginPause(w)
	}
}

func draw(w *sim.World) {
	dish, tossFrom := dishOf(w), w.Tuning.Duel.TossFrom
	dish.Draws++
	switch {
	case tossFrom == 0 || dish.Draws < tossFrom:
	case dish.Toss:
		takeRound(w, 1)
	default:
		takeRound(w, 0)
	}
}

func takeRound(w *sim.World, seat int) {
	dish := dishOf(w)
	dish.Taken[seat] = true
	dish.Wins[seat]++
	w.Run.Score = float64(dish.Wins[0])
}
