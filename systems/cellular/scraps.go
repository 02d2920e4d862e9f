package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// leastRadius is that of the smallest cell that a level may hold, in px.
const leastRadius = 0.5

// shed throws a scrap out of a cell that was of a size. It starts inside the cell's old rim, where no rock
// can be. None is made that would take the dish past the limits of a level.
func shed(w *sim.World, parent sim.ID, centre num.Vec, size float64, heading num.Vec, radius float64) {
	if radius < leastRadius || len(archetypes.Cells.In(w)) >= level.MaxThings {
		return
	}
	tuned := &w.Tuning.Scrap
	at, velocity := dishOf(w).Torus.Wrap(centre.Add(heading.Scale(size-radius))), heading.Scale(tuned.Speed)
	id := archetypes.SpawnRival(w, level.Thing{X: at.X, Y: at.Y, Radius: radius, VX: velocity.X, VY: velocity.Y})
	scrap, _ := archetypes.Rivals.Find(w, id)
	scrap.Cruise, scrap.Parent, scrap.Fresh = 0, uint32(parent), int16(sim.Ticks(tuned.Grace))
	sweepAway(dishOf(w), scrap.Rival)
}
