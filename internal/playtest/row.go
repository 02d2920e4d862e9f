package playtest

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// A Row is all that is kept of one run.
type Row struct {
	Seed uint64 `json:"seed"`
	replay.Result
	Place `json:"-"`       // of the death that ended it or, if none did, of the first player
	Fate  components.Cause `json:"-"` // of that death, which in a duel may be either player's
}

// A Place is a point of a level, in whole px.
type Place struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func placeAt(v num.Vec) Place { return Place{math.Round(v.X), math.Round(v.Y)} }

// Vec returns the place as a vector.
func (p Place) Vec() num.Vec { return num.V(p.X, p.Y) }

// RowOf sums up a run, given its world straight after its last step.
func RowOf(seed uint64, w *sim.World) Row {
	row := Row{Seed: seed, Result: replay.ResultOf(w)}
	var at num.Vec
	if player, ok := archetypes.Players.First(w); ok {
		at = player.Vec
	}
	loser := 0
	if row.Won() {
		loser = 1 // a lone player has nobody in that seat, and so no death
	}
	for _, e := range w.Events {
		if e.Kind == events.Died && w.Over() {
			at, row.Fate = e.At, w.Run.Fates[loser]
		}
	}
	if _, runs := archetypes.Runners.First(w); runs {
		const margin = 50 // px: a fall ends out of sight, and is marked in the mouth of its gap
		at.Y = num.Clamp(at.Y, margin, level.ViewHeight-margin)
	}
	row.Place = placeAt(at)
	return row
}
