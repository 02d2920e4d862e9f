package things

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// The circles of a dish that are not cells.
var (
	Rock  = circle("rock", "Solid for every cell, which slides along it", 50, archetypes.SpawnRock)
	Thorn = circle("thorn", "Bursts any cell that is larger than itself. Smaller cells pass over it", 24, archetypes.SpawnThorn)
	Exit  = circle(level.ExitKind, `Wins a dish with goal = "exit" when the player touches it`, 36, archetypes.SpawnExit)
)

func circle(name, help string, fresh float64, spawn func(*sim.World, level.Thing) sim.ID) *Descriptor {
	return &Descriptor{
		Kind:  level.Kind{Name: name, Help: help, Properties: level.Properties{across, down, level.Required("radius", fresh)}},
		Spawn: spawn,
		Describe: func(w *sim.World, id sim.ID) level.Thing {
			c, _ := circles.Find(w, id)
			return level.Thing{X: c.X, Y: c.Y, Radius: c.R}
		},
	}
}

// Current is a box of moving water.
var Current = &Descriptor{
	Kind: level.Kind{
		Name: "current", Help: "A box that pushes every cell whose centre is inside it",
		Properties: level.Properties{
			explained(across, "How far its left edge is from the left of the dish"),
			explained(down, "How far its top edge is from the top of the dish"),
			level.Required("width", 320).Within(1, 60000),
			explained(level.Required("height", 120).Within(1, 60000), "How far it reaches below y"),
			level.Optional("ax"), level.Optional("ay"),
		},
	},
	Spawn: archetypes.SpawnCurrent,
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		c, _ := archetypes.Currents.Find(w, id)
		return level.Thing{X: c.Position.X, Y: c.Position.Y, Width: c.Size.X, Height: c.Size.Y, AX: c.Push.X, AY: c.Push.Y}
	},
}

func explained(p level.Property, help string) level.Property {
	p.Help = help
	return p
}
