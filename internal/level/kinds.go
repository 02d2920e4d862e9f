package level

import "slices"

// Kind is a sort of thing, written in a file as [[Name]].
type Kind struct {
	Name       string
	Stage      Stage
	Help       string
	Properties []Property
}

// Property is a key of a [Kind]. Every value is handled as a number: a word is
// its index in Words, and a flag is 0 or 1.
type Property struct {
	Key      string
	Unit     string
	Min, Max float64  // of a number
	Words    []string // the choices, for a word
	Flag     bool     // true or false
	Required bool
	Default  float64 // when left out; for a required key, what a new thing starts with

	Get func(*Thing) float64
	Set func(*Thing, float64)
}

// Farthest is the greatest x on a course, in px: over 3 hours at 840 px/s.
const Farthest = 10_000_000

// Kinds lists everything that can be placed.
var Kinds = []Kind{
	{"platform", Course, "Ground to run on. The runner starts at the left end of the first",
		[]Property{along, width.required(560), surface.required(140), side, crumbles}},
	{"spikes", Course, "A row of spikes to jump over",
		[]Property{along, elevation, width.required(70), height, side}},
	{"beam", Course, "A low beam to slide under",
		[]Property{along, elevation, width, height, side}},
	{"saw", Course, "A blade that rises and sinks on a rail",
		[]Property{along, elevation, radius, travel, side}},
	{"walker", Course, "Patrols to the right of x, turning at the platform's edge. It can be stomped",
		[]Property{along, elevation, travel, side}},
	{"flyer", Course, "Hovers above the surface, signals, then swoops",
		[]Property{along, elevation, side}},
	{"player", Dish, "Where a player starts",
		[]Property{across, down, radius}},
	{"cell", Dish, "A rival that drifts, hunts or flees",
		[]Property{across, down, radius.required(20), vx, vy, behaviour}},
}

// KindNamed returns the kind with a name, or nil.
func KindNamed(name string) *Kind {
	if i := slices.IndexFunc(Kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return &Kinds[i]
	}
	return nil
}

var (
	along     = number("x", "px", -Farthest, Farthest, func(t *Thing) *float64 { return &t.X }).required(0)
	across    = number("x", "px", 0, 60000, func(t *Thing) *float64 { return &t.X }).required(0)
	down      = number("y", "px", 0, 60000, func(t *Thing) *float64 { return &t.Y }).required(0)
	width     = number("width", "px", 1, Farthest, func(t *Thing) *float64 { return &t.Width })
	height    = number("height", "px", 1, ViewHeight, func(t *Thing) *float64 { return &t.Height })
	surface   = number("height", "px", 1, ViewHeight-20, func(t *Thing) *float64 { return &t.Height })
	elevation = number("elevation", "px", 0, ViewHeight, func(t *Thing) *float64 { return &t.Elevation }).required(140)
	radius    = number("radius", "px", 0.5, 5000, func(t *Thing) *float64 { return &t.Radius })
	travel    = number("travel", "px", 1, 10000, func(t *Thing) *float64 { return &t.Travel })
	vx        = number("vx", "px/s", -10000, 10000, func(t *Thing) *float64 { return &t.VX })
	vy        = number("vy", "px/s", -10000, 10000, func(t *Thing) *float64 { return &t.VY })
	side      = word("side", sideWords, func(t *Thing) *Side { return &t.Side })
	behaviour = word("behaviour", behaviourWords, func(t *Thing) *Behaviour { return &t.Behaviour })
	crumbles  = Property{
		Key: "crumbles", Flag: true, Max: 1,
		Get: func(t *Thing) float64 {
			if t.Crumbles {
				return 1
			}
			return 0
		},
		Set: func(t *Thing, v float64) { t.Crumbles = v != 0 },
	}
)

func number(key, unit string, least, most float64, field func(*Thing) *float64) Property {
	return Property{
		Key: key, Unit: unit, Min: least, Max: most,
		Get: func(t *Thing) float64 { return *field(t) },
		Set: func(t *Thing, v float64) { *field(t) = v },
	}
}

func word[W ~uint8](key string, words []string, field func(*Thing) *W) Property {
	return Property{
		Key: key, Words: words, Max: float64(len(words) - 1),
		Get: func(t *Thing) float64 { return float64(*field(t)) },
		Set: func(t *Thing, v float64) { *field(t) = W(v) },
	}
}

func (p Property) required(fresh float64) Property {
	p.Required, p.Default = true, fresh
	return p
}
