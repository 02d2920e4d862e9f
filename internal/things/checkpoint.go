package things

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

var checkpoint = archetypes.NewFixture("checkpoint", components.CheckpointType)

// Checkpoint is a place to go on from after a death. It is passed at any height.
var Checkpoint = &Descriptor{
	Kind: level.Kind{
		Name: "checkpoint", Help: "After a death, the player may go on from here",
		Properties: level.Properties{along, elevation, side},
	},
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		id := checkpoint.Stand(w, t, num.V(40, 110)) // as drawn; no rule reads its size
		c, _ := archetypes.Checkpoints.Find(w, id)
		c.Side = t.Side
		return id
	},
	Proof:   NeverHelps,
	Scenery: true,
}
