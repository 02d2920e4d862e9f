package runner

import (
	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

// Collect takes each spark that the runner touches. Enough of them charge the shield, which [Hurt] spends.
var Collect = sim.System{Name: "Collect", Run: collect}

func collect(w *sim.World) {
	r := archetypes.RunnerOf(w)
	front := r.Position.X + r.Size.X
	for _, spark := range archetypes.Sparks.In(w) {
		if spark.Position.X >= front || spark.Position.X+spark.Size.X <= r.Previous.X || !spark.Box().Overlaps(r.Swept()) {
			continue
		}
		w.Remove(spark.ID)
		r.Collected++
		w.Emit(sim.Event{Kind: events.Collected, At: spark.Box().Centre(), Size: float64(r.Collected), ID: spark.ID, By: r.ID, Player: true})
		charge(w, r)
	}
}

func charge(w *sim.World, r *archetypes.Runner) {
	needed := w.Tuning.Spark.Shield
	if needed == 0 || r.Shielded {
		return
	}
	r.Charge++
	if r.Charge >= needed {
		r.Charge, r.Shielded = 0, true
		announce(w, r, events.Shielded, r.Size.Y)
	}
}
