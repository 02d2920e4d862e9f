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

var saw = archetypes.NewHazard("saw", "Met a saw", components.VelocityType, components.PatrolType)

// Saw rises and sinks on a rail, from half sunk in the surface.
var Saw = &Descriptor{
	Kind: level.Kind{
		Name: "saw", Help: "A blade that rises and sinks on a rail",
		Properties: level.Properties{along, elevation, level.Optional("radius"), level.Optional("travel"), speed, side},
	},
	Lesson: "{jump} over saws",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		radius := cmp.Or(t.Radius, w.Tuning.Saw.Radius)
		h := saw.Stand(w, t, -radius, num.V(radius+radius, radius+radius))
		h.Round = true
		h.SetPatrol(w, num.V(0, -t.Side.Down()).Scale(cmp.Or(t.Travel, w.Tuning.Saw.Travel)), t.Speed)
		return h.ID
	},
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		t := describePatrol(w, id)
		t.Radius = describeBox(w, id).Width / 2
		return t
	},
	Past: func(m reach.Model, w *sim.World, h archetypes.Hazard) reach.Window {
		p, _ := archetypes.Patrollers.Find(w, h.ID)
		return jumpOver(m, h, num.BoxAt(p.To, h.Size.Vec)) // at the top of its rail
	},
	Proof:       Modelled,
	PatrolSpeed: func(t *tuning.Tuning) float64 { return t.Saw.Speed },
	First:       func(t *tuning.Tuning) float64 { return t.Saw.First },
	Lead:        riseTime,
}
