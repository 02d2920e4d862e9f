package runner

import (
	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// Crumble makes a cracked platform give way after a delay.
var Crumble = sim.System{Name: "Crumble", Run: crumble}

func crumble(w *sim.World) {
	for _, p := range archetypes.Platforms.In(w) {
		if p.Cracked > 0 {
			p.Cracked++
			p.Fallen = p.Fallen || p.Cracked > reach.TicksCovering(w.Tuning.Crumble.Delay)
		}
	}
}

// crack starts a crumbling platform's countdown when it is first stood on.
func crack(w *sim.World, r *archetypes.Runner, p archetypes.Platform) {
	if p.Crumbles && p.Cracked == 0 {
		p.Cracked = 1
		w.Emit(sim.Event{Kind: events.Cracked, At: r.Feet(), Size: p.Size.X, ID: p.ID, Player: true})
	}
}
