package things

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var beam = archetypes.NewHazard("beam", "Ran into a beam")

// Beam is slid under.
var Beam = &Descriptor{
	Kind: level.Kind{
		Name: "beam", Help: "A low beam to slide under",
		Properties: level.Properties{along, elevation, level.Optional("width"), level.Optional("height"), side},
	},
	Lesson: "{duck} slides under",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		tuned := &w.Tuning.Beam
		h := beam.Stand(w, t, archetypes.Clearance(w.Tuning), num.V(cmp.Or(t.Width, tuned.Width), cmp.Or(t.Height, tuned.Height)))
		h.Overhangs = true
		return h.ID
	},
	Describe: describeBox,
	Past:     func(m reach.Model, _ *sim.World, h archetypes.Hazard) reach.Window { return m.Overhang(h) },
	Proof:    Modelled,
	First:    func(t *tuning.Tuning) float64 { return t.Beam.First },
}
