package things

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Platform is ground to run on.
var Platform = &Descriptor{
	Kind: level.Kind{
		Name: level.PlatformKind, Help: "Ground to run on. The runner starts at the left end of the first",
		Properties: level.Properties{
			along, level.Required("width", 560), level.Required("height", 140).Within(1, level.ViewHeight-20),
			level.Optional("thickness"), side, level.Optional("crumbles"),
		},
	},
	Lesson: "Cracked ground gives way",
	Spawn:  func(w *sim.World, t level.Thing) sim.ID { return archetypes.SpawnPlatform(w, t).ID },
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		p, _ := archetypes.Platforms.Find(w, id)
		t := level.Thing{X: p.Left(), Width: p.Size.X, Height: p.Surface(), Side: p.Side, Crumbles: p.Crumbles}
		if p.IsSlab() {
			t.Thickness = p.Size.Y
		}
		return t
	},
	Proof: Modelled,
	First: func(t *tuning.Tuning) float64 { return t.Crumble.First },
}
