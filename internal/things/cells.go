package things

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// Player is where a player starts in a dish.
var Player = &Descriptor{
	Kind: level.Kind{
		Name: level.PlayerKind, Help: "Where a player starts",
		Properties: level.Properties{across, down, level.Optional("radius")},
	},
	Spawn:    archetypes.SpawnPlayerCell,
	Describe: describeCell,
}

// Cell is a rival.
var Cell = &Descriptor{
	Kind: level.Kind{
		Name: "cell", Help: "A rival that drifts, hunts or flees",
		Properties: level.Properties{
			across, down, level.Required("radius", 20), level.Optional("vx"), level.Optional("vy"), level.Optional("behaviour"), level.Optional("marked"),
		},
	},
	Spawn:    archetypes.SpawnRival,
	Describe: describeCell,
}

func describeCell(w *sim.World, id sim.ID) level.Thing {
	c, _ := archetypes.Cells.Find(w, id)
	t := level.Thing{X: c.Position.X, Y: c.Position.Y, Radius: c.R, VX: c.Velocity.X, VY: c.Velocity.Y}
	if r, ok := archetypes.Rivals.Find(w, id); ok {
		t.Marked = r.Marked
	}
	if m, ok := archetypes.MindedRivals.Find(w, id); ok {
		t.Behaviour = m.Behaviour
	}
	return t
}
