package level

import (
	"math"
	"slices"

	"tunecade/internal/schema"
)

// Kind is a sort of thing, written in a file as [[Name]].
type Kind struct {
	Name       string
	Stage      Stage
	Help       string
	Properties Properties
}

type (
	// A Property is a field of [Thing] as one kind uses it. [Required] and [Optional] make one, and Within gives it another range.
	Property = schema.Field[Thing]
	// Properties is those of a kind, in the order in which they are written and shown.
	Properties = schema.Fields[Thing]
)

// Required is a property that a file must give. A new thing starts with the fresh value.
func Required(key string, fresh float64) Property {
	p := Optional(key)
	p.Optional, p.Fresh = false, fresh
	return p
}

// Optional is a property that is zero when it is left out.
func Optional(key string) Property {
	declared := thingFields.Find(key)
	if declared == nil {
		panic("level: Thing has no field for the key " + key)
	}
	p := *declared
	p.Optional = true
	return p
}

var (
	along, elevation, side = Required("x", 0), Required("elevation", 140), Optional("side")
	across, down           = Required("x", 0).Within(0, 60000), Required("y", 0)
)

// Kinds lists everything that can be placed.
var Kinds = []Kind{
	{"platform", Course, "Ground to run on. The runner starts at the left end of the first",
		Properties{along, Required("width", 560), Required("height", 140).Within(1, ViewHeight-20), side, Optional("crumbles")}},
	{"spikes", Course, "A row of spikes to jump over",
		Properties{along, elevation, Required("width", 70), Optional("height"), side}},
	{"beam", Course, "A low beam to slide under",
		Properties{along, elevation, Optional("width"), Optional("height"), side}},
	{"saw", Course, "A blade that rises and sinks on a rail",
		Properties{along, elevation, Optional("radius"), Optional("travel"), side}},
	{"walker", Course, "Patrols to the right of x, turning at the platform's edge. It can be stomped",
		Properties{along, elevation, Optional("travel"), side}},
	{"flyer", Course, "Hovers above the surface, signals, then swoops",
		Properties{along, elevation, side}},
	{"player", Dish, "Where a player starts",
		Properties{across, down, Optional("radius")}},
	{"cell", Dish, "A rival that drifts, hunts or flees",
		Properties{across, down, Required("radius", 20), Optional("vx"), Optional("vy"), Optional("behaviour")}},
}

// KindNamed returns the kind with a name, or nil.
func KindNamed(name string) *Kind {
	if i := slices.IndexFunc(Kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return &Kinds[i]
	}
	return nil
}

// Has reports whether things of the kind have a property.
func (k *Kind) Has(key string) bool { return k.Properties.Find(key) != nil }

// New returns a thing of this kind with every property at its fresh value.
func (k *Kind) New() Thing {
	t := k.Properties.New()
	t.Kind = k.Name
	return *t
}

// fit returns t as a file could hold it: only this kind's properties, each within its range.
func (k *Kind) fit(t *Thing) Thing {
	fitted := k.New()
	for _, p := range k.Properties {
		if v := p.Number(t); !math.IsNaN(v) && !p.Omitted(t) {
			p.SetNumber(&fitted, p.Clamp(v))
		}
	}
	return fitted
}
