package things

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var zone = archetypes.NewFixture("zone", components.ZoneType)

// Zone puts other tuning values in force while the runner is inside. It spans the height of the view.
var Zone = &Descriptor{
	Kind: level.Kind{
		Name: "zone", Help: "Other tuning values while the runner is inside",
		Properties: level.Properties{along, level.Required("width", 840)},
		Tunes:      actsAtOnce,
	},
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		id := zone.Stand(w, t, num.V(t.Width, level.ViewHeight))
		z, _ := archetypes.Zones.Find(w, id)
		z.Values = t.Tuning.Sum()
		valuesBySum(w)[z.Values] = t.Tuning
		return id
	},
	Proof: Modelled,
}

// actsAtOnce reports whether a value changes how the runner and what it meets behave, as against how the course is laid or seen.
func actsAtOnce(f tuning.Field) bool {
	sections := append(tuning.ObstacleSections(), "jump", "pace", "runner", "grace")
	return tuning.EffectOf(f) == tuning.EffectNow && slices.Contains(sections, f.Section)
}

// ValuesOf returns the values that a zone sets.
func ValuesOf(w *sim.World, z archetypes.Zone) tuning.Overrides { return valuesBySum(w)[z.Values] }

var zoneValues = sim.NewScratch[map[uint64]tuning.Overrides]()

// valuesBySum starts with all the level's zones, because a restored world has zones that it never spawned.
func valuesBySum(w *sim.World) map[uint64]tuning.Overrides {
	known := zoneValues.In(w)
	if *known != nil {
		return *known
	}
	*known = map[uint64]tuning.Overrides{}
	if w.Level != nil {
		for _, t := range w.Level.Things {
			(*known)[t.Tuning.Sum()] = t.Tuning
		}
	}
	return *known
}
