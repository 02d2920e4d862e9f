package cellular

import (
	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Arrivals restocks a survival dish. A new cell is announced first, and never
// hatches on top of the player or in a rock. Threats grow with the player, so size is no escape.
var Arrivals = sim.System{Name: "Arrivals", Run: arrivals}

func arrivals(w *sim.World) {
	player, ok := archetypes.PlayerCells.First(w)
	if !ok {
		return
	}
	t, dish := w.Tuning, dishOf(w)
	for _, a := range archetypes.Arrivals.In(w) {
		if a.Left == 1 && clearOfPlayers(w, a.Position.Vec, a.R, num.Half(t.Dish.Clearance)) {
			archetypes.SpawnRival(w, level.Thing{X: a.Position.X, Y: a.Position.Y, Radius: a.R, VX: a.Velocity.X, VY: a.Velocity.Y})
		}
	}

	screens := dish.Torus.X * dish.Torus.Y / (level.ViewWidth * level.ViewHeight)
	dish.Due += num.Mul(t.Survival.Arrivals.At(w.Run.Clock)*max(1, screens), sim.Dt)
	room := cellCount(w) - len(archetypes.Rivals.In(w)) - len(archetypes.Arrivals.In(w))
	for dish.Due >= 1 {
		dish.Due--
		room--
		if room < 0 {
			continue
		}
		cell := drawCell(w)
		cell.X, cell.Y = w.Random.Between(0, dish.Torus.X), w.Random.Between(0, dish.Torus.Y)
		if cell.Radius > t.Cell.Radius {
			cell.Radius += max(0, player.R-t.Cell.Radius)
		}
		if clearOfPlayers(w, num.V(cell.X, cell.Y), cell.Radius, t.Dish.Clearance) && roomFor(w, num.V(cell.X, cell.Y), cell.Radius) {
			id := archetypes.SpawnArrival(w, cell, sim.Ticks(t.Survival.Warning))
			w.Emit(sim.Event{Kind: events.Announced, At: num.V(cell.X, cell.Y), Size: cell.Radius, ID: id})
		}
	}
}
