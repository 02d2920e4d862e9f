package cellular

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Thorns bursts each cell that touched a smaller thorn during the tick. It comes before anyone eats, so a thorn is a safe place to hide.
var Thorns = sim.System{Name: "Thorns", Run: thorns}

func thorns(w *sim.World) {
	m, dish := terrain.Of(w), dishOf(w)
	if !m.HasThorns() {
		return
	}
	water := m.ThornClearance()
	for _, c := range archetypes.Cells.In(w) {
		if !m.CanBurst(c.R) || grid.Reach(c.R, c.Velocity.Vec) < water.AtLeast(c.Position.Vec) {
			continue
		}
		thorn, bursts := m.Thorn(cameFrom(dish, c.Position, c.Velocity), c.Velocity.Scale(sim.Dt), c.R)
		if bursts {
			burst(w, c, thorn)
		}
	}
}

// burst leaves a cell no larger than the thorn, and throws off smaller scraps all round. Together they have no more area than it had.
func burst(w *sim.World, c archetypes.Cell, thorn float64) {
	const largest, smallest = 0.8, 0.35 // shares of what is left of the cell
	tuned, before := &w.Tuning.Thorn, c.R
	c.R = num.Clamp(num.Mul(before, tuned.Keep), leastRadius, thorn)
	_, isPlayer := archetypes.PlayerCells.Find(w, c.ID)
	w.Emit(sim.Event{Kind: events.Burst, At: c.Position.Vec, Size: before, ID: c.ID, Player: isPlayer})

	area := num.Mul(before, before) - num.Mul(c.R, c.R) // over π
	ahead := c.Velocity.WithLen(1)
	if c.Velocity.Len() == 0 {
		ahead = num.V(1, 0)
	}
	for i := range tuned.Pieces {
		share := float64(i) / float64(tuned.Pieces)
		radius := min(num.Mul(c.R, num.Lerp(smallest, largest, share)), math.Sqrt(max(0, area)/float64(tuned.Pieces-i)))
		area -= num.Mul(radius, radius)
		shed(w, c.ID, c.Position.Vec, before, ahead.Rotate(num.Heading(share)), radius)
	}
}
