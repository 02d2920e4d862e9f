package things

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

var portal = archetypes.NewFixture("portal", components.PortalType)

// Portal sets gravity to its side for whoever passes through, in the air too.
var Portal = &Descriptor{
	Kind: level.Kind{
		Name: "portal", Help: "Sets gravity to its side for whoever passes through",
		Properties: level.Properties{along, elevation, level.Optional("height"), side},
	},
	Lesson: "Portals flip you",
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		tuned := &w.Tuning.Portal
		id := portal.Stand(w, t, num.V(tuned.Width, cmp.Or(t.Height, tuned.Height)))
		p, _ := archetypes.Portals.Find(w, id)
		p.Side = t.Side
		return id
	},
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		p, _ := archetypes.Portals.Find(w, id)
		t := describeFixture(w, id, p.Side)
		t.Height = p.Size.Y
		return t
	},
	Proof: Modelled,
}
