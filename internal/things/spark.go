package things

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

var spark = archetypes.NewFixture("spark", components.SparkType)

// Spark is collected by touch, and enough of them charge a shield.
var Spark = &Descriptor{
	Kind: level.Kind{
		Name: "spark", Help: "Collected by touch. Enough of them charge a shield",
		Properties: level.Properties{along, elevation, side},
	},
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		size := w.Tuning.Spark.Size
		s, _ := archetypes.Sparks.Find(w, spark.Stand(w, t, num.V(size, size)))
		s.Side = t.Side
		return s.ID
	},
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		s, _ := archetypes.Sparks.Find(w, id)
		return describeFixture(w, id, s.Side)
	},
	Proof:   Modelled,
	Scenery: true,
}
