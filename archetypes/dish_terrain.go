package archetypes

import (
	"math"

	"github.com/yohamta/donburi"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Circle is a rock, a thorn or an exit.
type Circle struct {
	ID sim.ID
	*components.Position
	*components.Radius
}

// Current is a box that pushes the cells in it. It may reach across the seam.
type Current struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Current
}

var (
	rock    = newCircle("rock", components.RockTag, components.TerrainType)
	thorn   = newCircle("thorn", components.ThornTag, components.TerrainType)
	exit    = newCircle("exit", components.ExitTag)
	current = sim.NewArchetype[Current]("current", components.PositionType, components.SizeType, components.CurrentType, components.TerrainType)
)

func newCircle(kind string, more ...donburi.IComponentType) sim.Archetype[Circle] {
	return sim.NewArchetype[Circle](kind, append(more, components.PositionType, components.RadiusType)...)
}

// Every entity of an archetype.
var (
	Rocks    = sim.NewQuery[Circle](components.RockTag)
	Thorns   = sim.NewQuery[Circle](components.ThornTag)
	Exits    = sim.NewQuery[Circle](components.ExitTag)
	Currents = sim.NewQuery[Current]()
)

// SpawnRock adds a circle that is solid for every cell.
func SpawnRock(w *sim.World, t level.Thing) sim.ID {
	noteTerrain(w, 1, t.X, t.Y, t.Radius)
	return spawnCircle(w, rock, t)
}

// SpawnThorn adds a circle that bursts any larger cell.
func SpawnThorn(w *sim.World, t level.Thing) sim.ID {
	noteTerrain(w, 2, t.X, t.Y, t.Radius)
	return spawnCircle(w, thorn, t)
}

// SpawnExit adds a circle for the player to reach.
func SpawnExit(w *sim.World, t level.Thing) sim.ID { return spawnCircle(w, exit, t) }

func spawnCircle(w *sim.World, a sim.Archetype[Circle], t level.Thing) sim.ID {
	c := a.Spawn(w)
	c.Vec, c.R = placeOf(w, t), t.Radius
	return c.ID
}

// SpawnCurrent adds a box that pushes.
func SpawnCurrent(w *sim.World, t level.Thing) sim.ID {
	noteTerrain(w, 3, t.X, t.Y, t.Width, t.Height, t.AX, t.AY)
	c := current.Spawn(w)
	c.Position.Vec, c.Size.Vec, c.Push = placeOf(w, t), num.V(t.Width, t.Height), num.V(t.AX, t.AY)
	return c.ID
}

// placeOf returns where a thing is, wrapped into the dish. A spare world for measuring things has no dish.
func placeOf(w *sim.World, t level.Thing) num.Vec {
	if dish, ok := Dishes.First(w); ok {
		return dish.Torus.Wrap(num.V(t.X, t.Y))
	}
	return num.V(t.X, t.Y)
}

// RemoveTerrain takes away a rock, a thorn or a current. Sweep before asking about the terrain again.
func RemoveTerrain(w *sim.World, id sim.ID) {
	noteTerrain(w, 4, float64(id))
	w.Remove(id)
}

// noteTerrain works a change into [components.Dish.Layout]. The first number tells the kinds of change apart.
func noteTerrain(w *sim.World, change ...float64) {
	const scramble = 0x9e3779b97f4a7c15
	for _, dish := range Dishes.In(w) {
		for _, number := range change {
			mixed := (dish.Layout ^ math.Float64bits(number)) * scramble
			dish.Layout = mixed ^ mixed>>32 | 1
		}
	}
}
