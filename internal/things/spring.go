package things

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

var spring = archetypes.NewFixture("spring", components.SpringType)

// springHeight is how tall a spring is drawn, in px. It launches from its base, so no rule reads this.
const springHeight = 18

// Spring launches whoever runs over it or lands on it. It needs no ground under it.
var Spring = &Descriptor{
	Kind: level.Kind{
		Name: "spring", Help: "Launches whoever runs over it or lands on it",
		Properties: level.Properties{along, elevation, level.Optional("width"), level.Optional("velocity"), side},
	},
	Lesson: "Run on to the spring",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		id := spring.Stand(w, t, num.V(cmp.Or(t.Width, w.Tuning.Spring.Width), springHeight))
		s, _ := archetypes.Springs.Find(w, id)
		s.Side, s.Surface, s.Launch = t.Side, t.Elevation, t.Velocity
		return id
	},
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		s, _ := archetypes.Springs.Find(w, id)
		return level.Thing{X: s.Position.X, Elevation: s.Surface, Side: s.Side, Width: s.Size.X, Velocity: s.Launch}
	},
	Proof: Modelled,
}
