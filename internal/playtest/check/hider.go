package check

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A hider swims to the emptiest place of a dish, and waits there. It neither dodges nor hunts, which would be skill.
type hider struct {
	level int // or round, that the den was chosen for
	den   num.Vec
}

func (h *hider) Buttons(w *sim.World, seat int) components.Buttons {
	const (
		coasting = 0.4 // s: it steers by where it is about to be, so as to stop at the den
		near     = 25  // px
	)
	for _, me := range archetypes.PlayerCells.In(w) {
		if me.Seat != seat {
			continue
		}
		torus := archetypes.Dishes.In(w)[0].Torus
		if h.level != w.Run.Level {
			h.level, h.den = w.Run.Level, emptiest(w, torus, me.ID)
		}
		way := torus.Between(me.Position.Vec, h.den).Sub(me.Velocity.Scale(coasting))
		if !way.Within(near) {
			return slices.MaxFunc(compass, func(a, b games.Control) int {
				return cmp.Compare(a.Buttons.Direction().Dot(way), b.Buttons.Direction().Dot(way))
			}).Buttons
		}
	}
	return 0
}

// emptiest returns the point of a grid that the other cells, drifting as they are, keep farthest from.
func emptiest(w *sim.World, torus num.Torus, me sim.ID) (best num.Vec) {
	const across, foresight = 12, 10 // points; s
	mostRoom := math.Inf(-1)
	for i := range across * across {
		at := num.V((float64(i%across)+0.5)*torus.X, (float64(i/across)+0.5)*torus.Y).Scale(1.0 / across)
		room := math.Inf(1)
		for _, c := range archetypes.Cells.In(w) {
			for seconds := 0.0; seconds < foresight && c.ID != me && room > mostRoom; seconds++ {
				then := torus.Wrap(c.Position.Add(c.Velocity.Scale(seconds)))
				room = min(room, torus.Between(at, then).Len()-c.R)
			}
		}
		if room > mostRoom {
			best, mostRoom = at, room
		}
	}
	return best
}
