package cellular

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Dash throws a player forward at a fresh press, for a share of its size. What it pays is left behind as a scrap.
var Dash = sim.System{Name: "Dash", Run: func(w *sim.World) {
	for _, p := range archetypes.PlayerCells.In(w) {
		p.Cooldown = max(0, p.Cooldown-1)
		switch {
		case !p.Pressed.Has(components.Dash):
		case p.CanDash(w.Tuning):
			dash(w, p)
		case w.Tuning.Dash.Speed > 0:
			w.Emit(sim.Event{Kind: events.Refused, At: p.Position.Vec, Size: p.R, ID: p.ID, Player: true})
		}
	}
}}

func dash(w *sim.World, p archetypes.PlayerCell) {
	tuned, heading := &w.Tuning.Dash, p.DashHeading()
	p.Velocity.Vec = heading.Scale(tuned.Speed + max(0, p.Velocity.Dot(heading)))
	p.Cooldown = sim.Ticks(tuned.Cooldown)
	before, paid := p.R, num.Mul(p.R, tuned.Cost)
	p.R -= paid

	// The scrap has the area that was lost, unless eating it would give back more than the refund.
	radius := math.Sqrt(num.Mul(paid, before+p.R))
	if growth := w.Tuning.Absorb.Growth; growth > 0 {
		radius = min(radius, paid*tuned.Refund/growth)
	}
	shed(w, p.ID, p.Position.Vec, before, heading.Scale(-1), radius)
	w.Emit(sim.Event{Kind: events.Dashed, At: p.Position.Vec, Size: p.R, ID: p.ID, Player: true})
}
