package things

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var flyer = archetypes.NewHazard("flyer", "Struck by a flyer", components.VelocityType, components.SwoopType)

// Flyer hovers, signals and swoops, and is slid under.
var Flyer = &Descriptor{
	Kind: level.Kind{
		Name: "flyer", Help: "Hovers above the surface, signals, then swoops",
		Properties: level.Properties{along, elevation, speed, side},
	},
	Lesson: "{duck} when it swoops",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		tuned := &w.Tuning.Flyer
		h := flyer.Stand(w, t, tuned.Altitude, num.V(tuned.Width, tuned.Height))
		f, _ := archetypes.Flyers.Find(w, h.ID)
		f.Home, f.Speed = t.X, t.Speed
		return f.ID
	},
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		f, _ := archetypes.Flyers.Find(w, id)
		return level.Thing{X: f.Home, Elevation: f.Surface, Side: f.Side, Speed: f.Speed}
	},
	Past: func(m reach.Model, w *sim.World, h archetypes.Hazard) reach.Window {
		f, _ := archetypes.Flyers.Find(w, h.ID)
		return m.Swoop(f)
	},
	Proof: NeverHelps,
	First: func(t *tuning.Tuning) float64 { return t.Flyer.First },
	Lead:  func(t *tuning.Tuning) float64 { return t.Flyer.Swoop },
}
