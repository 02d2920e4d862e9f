package cellular

import (
	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// SurvivalRage turns the cells near a player on that player, and speeds them up
// each tick to a cap that rises with time. Out of range they calm down.
var SurvivalRage = sim.System{Name: "SurvivalRage", Run: survivalRage}

func survivalRage(w *sim.World) {
	player, ok := archetypes.PlayerCells.First(w)
	if !ok {
		return
	}
	tuned, torus := &w.Tuning.Rage, dishOf(w).Torus
	limit, turn := min(tuned.Cap.At(w.Run.Clock), w.Tuning.Cell.MaxSpeed), num.Heading(num.Mul(tuned.Turn, sim.Dt/360))
	rivals, ground := archetypes.Rivals.In(w), terrain.Of(w)
	for i := range rivals {
		r := &rivals[i]
		way := torus.Between(r.Position.Vec, player.Position.Vec)
		was := r.Enraged
		r.Enraged = way.Within(tuned.Radius) && r.Fresh == 0
		if !r.Enraged {
			calm(&r.Velocity.Vec, r.Cruise, num.Mul(tuned.Calm, sim.Dt))
			continue
		}
		if !was {
			w.Emit(sim.Event{Kind: events.Enraged, At: r.Position.Vec, Size: r.R, ID: r.ID, Player: true})
		}
		way = steer(w, ground, *r, way, player.R, num.Mul(3, tuned.Radius))
		speed, heading := r.Velocity.Len(), way.WithLen(1)
		if speed > 0 {
			heading = r.Velocity.Scale(1/speed).Turn(heading, turn)
		}
		speed = min(max(speed, tuned.LeastSpeed)*(1+tuned.Growth), max(limit, r.Cruise))
		r.Velocity.Vec = heading.Scale(speed)
	}
}
