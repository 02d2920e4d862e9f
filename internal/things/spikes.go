package things

import (
	"cmp"
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var spikes = archetypes.NewHazard("spikes", "Caught on the spikes")

// Spikes are jumped over.
var Spikes = &Descriptor{
	Kind: level.Kind{
		Name: "spikes", Help: "A row of spikes to jump over",
		Properties: level.Properties{along, elevation, level.Required("width", 70), level.Optional("height"), side},
	},
	Lesson: "{jump} over spikes",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		return spikes.Stand(w, t, 0, num.V(t.Width, cmp.Or(t.Height, w.Tuning.Spikes.Size))).ID
	},
	Describe: describeBox,
	Past:     hurdle,
	Proof:    Modelled,
	First:    func(t *tuning.Tuning) float64 { return t.Spikes.First },
	Lead:     riseTime,
	Vary: func(w *sim.World, t *level.Thing, clock float64) {
		tuned := &w.Tuning.Spikes
		most := 1 + int(math.Round(float64(tuned.Most-1)*w.Tuning.Terrain.Difficulty.At(clock)))
		t.Width = num.Mul(tuned.Size, float64(w.Random.IntBetween(1, most)))
	},
}
