package check

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A hider swims to a den, and waits there. It neither dodges nor hunts, which would be skill.
type hider struct {
	choose func(*sim.World, archetypes.PlayerCell) num.Vec
	level  int // or round, that the den was chosen for
	den    num.Vec
	way    terrain.Way
}

func hiding(where string, choose func(*sim.World, archetypes.PlayerCell) num.Vec) habit {
	return habit{"hiding " + where, func(float64) sim.Controller { return &hider{choose: choose} }, true}
}

func (h *hider) Buttons(w *sim.World, seat int) components.Buttons {
	const (
		coasting  = 0.4 // s: it steers by where it is about to be, so as to stop at the den
		near      = 10  // px
		planEvery = 12  // ticks
	)
	for _, me := range archetypes.PlayerCells.In(w) {
		if me.Seat != seat {
			continue
		}
		torus := archetypes.Dishes.In(w)[0].Torus
		if h.level != w.Run.Level {
			h.level, h.den, h.way = w.Run.Level, h.choose(w, me), terrain.Way{}
		}
		way := torus.Between(me.Position.Vec, h.den).Sub(me.Velocity.Scale(coasting))
		if ground := terrain.Of(w); ground.HasRocks() {
			if w.Tick%planEvery == 0 && !h.way.Blocked {
				h.way = ground.Way(terrain.Body{At: me.Position.Vec, Radius: me.R}, h.den, near, math.Inf(1))
			}
			if !h.way.Straight {
				way = h.way.Heading.Scale(h.way.Length)
			}
		}
		if !way.Within(near) {
			return slices.MaxFunc(compass, func(a, b games.Control) int {
				return cmp.Compare(a.Buttons.Direction().Dot(way), b.Buttons.Direction().Dot(way))
			}).Buttons
		}
	}
	return 0
}

// emptiest returns the point of a grid that the other cells, drifting as they are, keep farthest from.
func emptiest(w *sim.World, me archetypes.PlayerCell) (best num.Vec) {
	const across, foresight = 12, 10 // points; s
	torus, mostRoom := archetypes.Dishes.In(w)[0].Torus, math.Inf(-1)
	for i := range across * across {
		at := num.V((float64(i%across)+0.5)*torus.X, (float64(i/across)+0.5)*torus.Y).Scale(1.0 / across)
		room := math.Inf(1)
		for _, c := range archetypes.Cells.In(w) {
			for seconds := 0.0; seconds < foresight && c.ID != me.ID && room > mostRoom; seconds++ {
				then := torus.Wrap(c.Position.Add(c.Velocity.Scale(seconds)))
				room = min(room, torus.Between(at, then).Len()-c.R)
			}
		}
		if room > mostRoom && terrain.Of(w).Fits(at, me.R) {
			best, mostRoom = at, room
		}
	}
	return best
}

// nearestShelter returns the middle of the nearest thorn that does not burst the player or, with none, where the player is.
func nearestShelter(w *sim.World, me archetypes.PlayerCell) num.Vec {
	torus, den, nearest := archetypes.Dishes.In(w)[0].Torus, me.Position.Vec, math.Inf(1)
	for _, thorn := range archetypes.Thorns.In(w) {
		if way := torus.Between(me.Position.Vec, thorn.Vec); thorn.R >= me.R && way.Within(nearest) {
			den, nearest = thorn.Vec, way.Len()
		}
	}
	return den
}
