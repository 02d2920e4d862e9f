package cellular

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Standoff keeps a level from stalling. Once the player has nothing left to
// eat, or patience runs out, every rival makes for the largest, so outlasting
// them clears the level. Under any goal but the default, they never do.
var Standoff = sim.System{Name: "Standoff", Run: standoff}

func standoff(w *sim.World) {
	tuned, dish := &w.Tuning.Standoff, dishOf(w)
	if RivalsLeft(w) < 2 || goalOf(w) != level.BeLast {
		return
	}
	impatient := dish.Age >= sim.Ticks(tuned.Patience)
	if !dish.Closing {
		dish.Hungry++
		if AnyEdible(w) {
			dish.Hungry = 0
		}
		dish.Closing = impatient || dish.Hungry > sim.Ticks(tuned.Delay)
		return
	}

	// Thorns could burst the rivals as fast as those merge, and in a vast dish a rival plans only part of its way round the rocks.
	if dish.Age >= 2*sim.Ticks(tuned.Patience) {
		clearAway(w, archetypes.Thorns.In(w))
	}
	if dish.Age >= 3*sim.Ticks(tuned.Patience) && w.Level == nil {
		clearAway(w, archetypes.Rocks.In(w))
	}
	rivals, ground := archetypes.Rivals.In(w), terrain.Of(w)
	largest := rivals[0]
	for _, r := range rivals {
		if r.R > largest.R {
			largest = r
		}
	}
	speed, step := min(tuned.Speed, w.Tuning.Cell.MaxSpeed), num.Mul(tuned.Pull, sim.Dt)
	for _, r := range rivals {
		way := dish.Torus.Between(r.Position.Vec, largest.Position.Vec)
		way = steer(w, ground, r, way, largest.R, math.Inf(1))
		r.Velocity.Vec = r.Velocity.Approach(way.WithLen(speed), step)
		if impatient && r.ID != largest.ID && r.R == largest.R {
			r.R = math.Nextafter(r.R, 0) // equals would pass through each other for ever
		}
	}
}

func clearAway(w *sim.World, circles []archetypes.Circle) {
	for _, c := range circles {
		archetypes.RemoveTerrain(w, c.ID)
	}
	w.Sweep()
}

// AnyEdible reports whether any cell is smaller than a player.
func AnyEdible(w *sim.World) bool {
	for _, p := range archetypes.PlayerCells.In(w) {
		for _, c := range archetypes.Cells.In(w) {
			if c.R < p.R {
				return true
			}
		}
	}
	return false
}
