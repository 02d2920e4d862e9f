package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// SafeStart gives a player time to take in a generated dish. For dish.safe_time no player
// can be eaten, and a threat that comes near one is turned away, so that none is waiting when that ends.
var SafeStart = sim.System{Name: "SafeStart", Run: safeStart}

func safeStart(w *sim.World) {
	const every = 4 // ticks, which is often enough and spares a crowded dish
	dish := dishOf(w)
	if !dish.Safe() || dish.Age%every != 0 {
		return
	}
	gap := SafeGap(w)
	players := archetypes.PlayerCells.In(w)
	for _, p := range players {
		torus, at, radius := dish.Torus, p.Position.Vec, p.R
		for _, r := range archetypes.Cells.In(w)[len(players):] { // a generated dish has its players first
			way := torus.Between(r.Position.Vec, at)
			if way.Within(r.R+radius+gap) && r.R > radius {
				inwards := way.WithLen(1)
				closing := max(0, r.Velocity.Dot(inwards))
				r.Velocity.Vec = r.Velocity.Sub(inwards.Scale(closing + closing))
			}
		}
	}
}

// SafeGap is the open water that a safe start keeps round a player, in px.
func SafeGap(w *sim.World) float64 { return num.Mul(0.75, w.Tuning.Dish.Clearance) }
