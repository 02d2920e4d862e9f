package things

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var walker = archetypes.NewHazard("walker", "Tripped over a walker", components.VelocityType, components.PatrolType)

// Walker patrols a platform, and is jumped over or stomped.
var Walker = &Descriptor{
	Kind: level.Kind{
		Name: "walker", Help: "Patrols to the right of x, turning at the platform's edge. It can be stomped",
		Properties: level.Properties{along, elevation, level.Optional("travel"), speed, side},
	},
	Lesson: "{jump} over it, or on it",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		tuned := &w.Tuning.Walker
		h := walker.Stand(w, t, 0, num.V(tuned.Width, tuned.Height))
		h.Stompable = true
		h.SetPatrol(w, num.V(cmp.Or(t.Travel, tuned.Range), 0), t.Speed)
		return h.ID
	},
	Describe: describePatrol,
	Past: func(m reach.Model, w *sim.World, h archetypes.Hazard) reach.Window {
		p, _ := archetypes.Patrollers.Find(w, h.ID)
		if p.From == p.To {
			return hurdle(m, w, h)
		}
		return m.Patroller(p, cmp.Or(p.Speed, m.Tuning.Walker.Speed))
	},
	Proof:         Modelled,
	PatrolSpeed:   func(t *tuning.Tuning) float64 { return t.Walker.Speed },
	KeepsToGround: true,
	First:         func(t *tuning.Tuning) float64 { return t.Walker.First },
	Lead:          riseTime,
}
