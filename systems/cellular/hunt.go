package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Hunt sends hunters after a smaller player in sight, and fleers away from a
// larger one. Out of sight they slow back to their drift.
var Hunt = sim.System{Name: "Hunt", Run: hunt}

func hunt(w *sim.World) {
	tuned, dish, players := &w.Tuning.Hunt, dishOf(w), archetypes.PlayerCells.In(w)
	speed, step := min(tuned.Speed, w.Tuning.Cell.MaxSpeed), num.Mul(tuned.Pull, sim.Dt)
	if dish.Closing || dish.Age < sim.Ticks(tuned.Wake) {
		players = nil
	}
	for _, m := range archetypes.MindedRivals.In(w) {
		var urge num.Vec
		for _, p := range players {
			way := dish.Torus.Between(m.Position.Vec, p.Position.Vec)
			switch {
			case !way.Within(tuned.Sight + m.R + p.R):
			case m.Behaviour == level.Hunt && m.R > p.R:
				urge = urge.Add(way.WithLen(1))
			case m.Behaviour == level.Flee && m.R < p.R:
				urge = urge.Sub(way.WithLen(1))
			}
		}
		m.Alert = urge != (num.Vec{})
		if m.Alert {
			m.Velocity.Vec = m.Velocity.Approach(urge.WithLen(max(speed, m.Cruise)), step)
		} else if !dish.Closing {
			calm(&m.Velocity.Vec, m.Cruise, step)
		}
	}
}

// calm slows a cell that is above its cruising speed, by up to step px/s.
func calm(velocity *num.Vec, cruise, step float64) {
	const rounding = 1e-9
	if !velocity.Within(cruise + rounding) {
		*velocity = velocity.WithLen(max(cruise, velocity.Len()-step))
	}
}
