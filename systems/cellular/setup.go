// Package cellular holds the rules of the cell games, one to a file.
package cellular

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// SetUpDish fills a dish for a game: with the world's level, or
// with terrain and cells drawn for the level that w.Run has reached.
func SetUpDish(w *sim.World, mode Mode) {
	copied := w.Random // the cells' stream stays where it was
	archetypes.SpawnDish(w).Seed = uint64(copied.IntBetween(0, math.MaxInt32-1))
	fillDish(w, mode)
}

func dishOf(w *sim.World) *components.Dish { return archetypes.Dishes.In(w)[0].Dish }

// fillDish starts a level or round afresh.
func fillDish(w *sim.World, mode Mode) {
	players := mode.Players
	for _, id := range w.IDs() {
		if things.Of(w, id) != nil {
			w.Remove(id)
		}
	}
	w.Sweep()
	dish, size := dishOf(w), num.Torus{X: w.Tuning.Dish.Width, Y: w.Tuning.Dish.Height}
	*dish = components.Dish{Torus: size, Seed: dish.Seed, Eaten: dish.Eaten, Wins: dish.Wins, Draws: dish.Draws}
	clear(w.Run.Fates[:])
	dish.Toss = players > 1 && w.Random.Chance(0.5)

	if l := w.Level; l != nil {
		dish.Torus, dish.Theme = l.DishSize(w.Tuning), l.Theme
		for _, t := range l.Things {
			things.Place(w, t)
		}
		wrap(w)
		freeCells(w)
	} else {
		for seat := range players {
			x := size.X * float64(2*seat+1) / float64(2*players)
			archetypes.SpawnPlayerCell(w, level.Thing{X: x, Y: num.Half(size.Y)})
		}
		shapeDish(w, mode)
		scatter(w, players)
		dish.SafeUntil = sim.Ticks(w.Tuning.Dish.SafeTime)
	}
	beginGoal(w)
	*w.Camera = components.Camera{}
	frameCells(w, 1)
	w.Camera.Moved = num.Vec{}
}

// cellCount returns how many rivals the tuning asks for.
func cellCount(w *sim.World) int {
	return int(math.Round(w.Tuning.Dish.Count.At(float64(w.Run.Level))))
}

// scatter places the rivals so that none overlaps another. For two players each
// has a twin, turned half about the centre, so that neither seat is favoured.
func scatter(w *sim.World, copies int) {
	tuned, dish, tries := &w.Tuning.Dish, dishOf(w), 30
	if dish.Layout != 0 {
		tries = 150 // terrain leaves less room
	}
	torus, draws := dish.Torus, cellCount(w)/copies
	largest := max(tuned.SmallMin, tuned.SmallMax, tuned.LargeMin, tuned.LargeMax)
	packing := grid.NewPacking(torus, draws*copies, min(tuned.SmallMin, tuned.SmallMax, tuned.LargeMin, tuned.LargeMax))
	for i := range draws {
		cell := drawCell(w)
		if w.Random.Chance(w.Tuning.Hunt.Share.At(float64(w.Run.Level))) {
			cell.Behaviour = level.Flee
			if cell.Radius > w.Tuning.Cell.Radius {
				cell.Behaviour = level.Hunt
			}
		}
		// Filling from top to bottom keeps neighbours near each other in memory
		// too. A cell that does not fit strays farther with each try.
		row := torus.Y * (float64(i) + w.Random.Float()) / float64(draws)
		dish.Shortfall += copies
		for try := range tries {
			stray := num.Mul(largest, float64(try))
			at := torus.Wrap(num.V(w.Random.Between(0, torus.X), row+w.Random.Between(-stray, stray)))
			if placeCell(w, packing, cell, at, copies) {
				dish.Shortfall -= copies
				break
			}
		}
	}
}

// placeCell spawns a cell, and its twin if there are two copies, if there is room.
func placeCell(w *sim.World, packing *grid.Packing, cell level.Thing, at num.Vec, copies int) bool {
	torus, clearance := dishOf(w).Torus, 0.0
	if !packing.Fits(at, cell.Radius) || !roomFor(w, at, cell.Radius) {
		return false
	}
	if cell.Radius > w.Tuning.Cell.Radius {
		clearance = w.Tuning.Dish.Clearance
	}
	twin := torus.Wrap(num.Vec(torus).Sub(at))
	if !clearOfPlayers(w, at, cell.Radius, clearance) || copies > 1 && torus.Between(at, twin).Within(cell.Radius+cell.Radius) {
		return false
	}
	for range copies {
		cell.X, cell.Y = at.X, at.Y
		packing.Add(at, cell.Radius)
		archetypes.SpawnRival(w, cell)
		at, cell.VX, cell.VY = twin, -cell.VX, -cell.VY
	}
	return true
}

// roomFor reports whether a new cell would be well clear of the terrain.
func roomFor(w *sim.World, at num.Vec, radius float64) bool {
	const spare = 4 // px, more than the bays between the rocks of a wall are deep
	return terrain.Of(w).Fits(at, radius+spare)
}

// drawCell draws the size and velocity of a rival.
func drawCell(w *sim.World) level.Thing {
	tuned, levelNumber := &w.Tuning.Dish, float64(w.Run.Level)
	least, most := tuned.LargeMin, tuned.LargeMax
	if w.Random.Chance(tuned.SmallShare.At(levelNumber)) {
		least, most = tuned.SmallMin, tuned.SmallMax
	}
	speed := tuned.Speed.At(levelNumber) * w.Random.Between(1-tuned.SpeedSpread, 1+tuned.SpeedSpread)
	velocity := w.Random.Heading().Scale(speed)
	return level.Thing{Radius: w.Random.Between(least, most), VX: velocity.X, VY: velocity.Y}
}

// clearOfPlayers reports whether a circle leaves a gap to every player.
func clearOfPlayers(w *sim.World, at num.Vec, radius, gap float64) bool {
	for _, p := range archetypes.PlayerCells.In(w) {
		if dishOf(w).Torus.Between(at, p.Position.Vec).Within(radius + p.R + gap) {
			return false
		}
	}
	return true
}
