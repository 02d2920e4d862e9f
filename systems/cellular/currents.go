package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Currents pushes every cell whose centre is in one. Rivals that are closing in swim free of them, or a whirlpool could stall a level.
var Currents = sim.System{Name: "Currents", Run: currents}

func currents(w *sim.World) {
	m, dish := terrain.Of(w), dishOf(w)
	if !m.HasCurrents() {
		return
	}
	for _, p := range archetypes.PlayerCells.In(w) {
		p.Velocity.Vec = p.Velocity.Add(m.Push(p.Position.Vec).Scale(sim.Dt))
	}
	if dish.Closing {
		return
	}
	for _, r := range archetypes.Rivals.In(w) {
		push := m.Push(r.Position.Vec)
		if push != (num.Vec{}) {
			r.Velocity.Vec = r.Velocity.Add(push.Scale(sim.Dt)).Limit(w.Tuning.Cell.MaxSpeed)
			sweepAway(dish, r.Rival)
		}
	}
}

// sweptTicks is how long a rival feels the water after a push. No scrap's grace is longer.
const sweptTicks = 2 * sim.TicksPerSecond

func sweepAway(dish *components.Dish, r *components.Rival) {
	r.Swept, dish.Stirred = sweptTicks, sweptTicks
}

// Drag slows a rival that was pushed or thrown back towards its cruising speed. It has no friction
// otherwise, so a river would speed it up without end.
var Drag = sim.System{Name: "Drag", Run: drag}

func drag(w *sim.World) {
	dish := dishOf(w)
	if dish.Stirred == 0 {
		return
	}
	dish.Stirred--
	share := num.Mul(w.Tuning.Current.Drag, sim.Dt)
	for _, r := range archetypes.Rivals.In(w) {
		if r.Swept == 0 {
			continue
		}
		r.Swept--
		r.Fresh = max(0, r.Fresh-1)
		if !r.Enraged { // rage has its own cap, and a current must be no place to hide from it
			calm(&r.Velocity.Vec, r.Cruise, num.Mul(r.Velocity.Len()-r.Cruise, share))
		}
	}
}
