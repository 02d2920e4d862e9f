package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Hunt sends hunters after a smaller player in sight, and fleers away from a
// larger one. Both find their way round rocks, but neither heeds a thorn, so a
// hunter can be lured on to one. Out of sight they slow back to their drift.
var Hunt = sim.System{Name: "Hunt", Run: hunt}

func hunt(w *sim.World) {
	minds := archetypes.MindedRivals.In(w)
	if len(minds) == 0 {
		return
	}
	tuned, dish, players := &w.Tuning.Hunt, dishOf(w), archetypes.PlayerCells.In(w)
	speed, step := min(tuned.Speed, w.Tuning.Cell.MaxSpeed), num.Mul(tuned.Pull, sim.Dt)
	if dish.Closing || dish.Age < sim.Ticks(tuned.Wake) {
		players = nil
	}
	ground := terrain.Of(w)
	for i := range minds {
		m := &minds[i]
		var urge, toPrey num.Vec
		var prey archetypes.PlayerCell // the nearest
		for _, p := range players {
			way, sight := dish.Torus.Between(m.Position.Vec, p.Position.Vec), tuned.Sight+m.R+p.R
			if m.Alert && m.Detour != (components.Detour{}) {
				sight += tuned.Detour // the way round may lead out of sight
			}
			switch {
			case !way.Within(sight):
			case m.Behaviour == level.Hunt && m.R > p.R:
				if prey.ID == 0 || way.Within(toPrey.Len()) {
					prey, toPrey = p, way
				}
				urge = urge.Add(way.WithLen(1))
			case m.Behaviour == level.Flee && m.R < p.R:
				urge = urge.Sub(way.WithLen(1))
			}
		}
		m.Alert = urge != (num.Vec{})
		switch {
		case !m.Alert || !ground.HasRocks():
		case m.Behaviour == level.Hunt:
			urge = steer(w, ground, m.AsRival(), toPrey, prey.R, toPrey.Len()+tuned.Detour+tuned.Detour)
		default:
			urge = ground.Skirt(terrain.Body{At: m.Position.Vec, Radius: m.R}, urge.WithLen(1), num.Half(tuned.Sight))
		}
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
