package archetypes

import (
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// Players finds the players of any game.
var Players = sim.NewQuery[struct {
	ID sim.ID
	*components.Player
	*components.Position
}]()

// spawners has an entry for each of [level.Kinds].
var spawners = map[string]func(*sim.World, level.Thing) sim.ID{
	"platform": func(w *sim.World, t level.Thing) sim.ID { return SpawnPlatform(w, t).ID },
	"spikes":   spawnSpikes,
	"beam":     spawnBeam,
	"saw":      spawnSaw,
	"walker":   spawnWalker,
	"flyer":    spawnFlyer,
	"player":   SpawnPlayerCell,
	"cell":     SpawnRival,
}

// Place spawns a thing exactly as described. Levels, generators and the editor
// all make entities this way.
func Place(w *sim.World, t level.Thing) sim.ID { return spawners[t.Kind](w, t) }

// Things is the inverse of [Place]: it describes the world's entities as a
// level would.
func Things(w *sim.World) []level.Thing {
	var things []level.Thing
	for _, p := range Platforms.In(w) {
		things = append(things, level.Thing{
			Kind: "platform", X: p.Left(), Width: p.Size.X, Height: p.Surface(), Side: p.Side, Crumbles: p.Crumbles,
		})
	}
	for _, h := range Hazards.In(w) {
		things = append(things, hazardThing(w, h))
	}
	for _, c := range Cells.In(w) {
		t := level.Thing{Kind: w.Kind(c.ID), X: c.Position.X, Y: c.Position.Y, Radius: c.R, VX: c.Velocity.X, VY: c.Velocity.Y}
		if m, ok := MindedRivals.Find(w, c.ID); ok {
			t.Behaviour = m.Behaviour
		}
		things = append(things, t)
	}
	return things
}

func hazardThing(w *sim.World, h Hazard) level.Thing {
	t := level.Thing{Kind: w.Kind(h.ID), X: h.Position.X, Elevation: h.Surface, Side: h.Side}
	if p, ok := Patrollers.Find(w, h.ID); ok {
		t.X, t.Travel = p.From.X, p.To.Sub(p.From).Len()
		if h.Round {
			t.Radius = h.Size.X / 2
		}
	} else if f, ok := Flyers.Find(w, h.ID); ok {
		t.X = f.Home
	} else {
		t.Width, t.Height = h.Size.X, h.Size.Y
	}
	return t
}
