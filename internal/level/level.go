// Package level is the format of authored courses and dishes, and the
// operations that edit it. Which games and kinds of thing exist, it is told by a [Catalogue].
package level

import (
	"cmp"

	"tunecade/internal/num"
	"tunecade/internal/schema"
	"tunecade/tuning"
)

// Level is a course or a dish. Once shared it never changes: an edit makes a copy.
type Level struct {
	Game        string // the ID of a game in a [Catalogue]
	Name        string `toml:"name,omitempty"`
	Description string `toml:"description,omitempty"`

	Finish float64 `toml:"finish,omitempty" unit:"px" range:"1 10000000"` // reaching it wins a course. At 0, generated terrain follows
	Width  float64 `toml:"width,omitempty" unit:"px" range:"320 60000"`   // of a dish. At 0, the tuning's
	Height float64 `toml:"height,omitempty" unit:"px" range:"320 60000"`

	Things []Thing `toml:"-"` // in the order of the file
}

// Thing is anything placed in a level. Its [Kind] says which fields it uses.
// Where a size is optional, 0 stands for the tuning's.
type Thing struct {
	Kind string `toml:"-"`
	Line int    `toml:"-"` // of its table in the file; 0 if it came from no file

	X         float64 `unit:"px" range:"-10000000 10000000"` // the left edge on a course, the centre in a dish
	Y         float64 `unit:"px" range:"0 60000"`
	Width     float64 `unit:"px" range:"1 10000000"`
	Height    float64 `unit:"px" range:"1 720"`
	Radius    float64 `unit:"px" range:"0.5 5000"`
	Elevation float64 `unit:"px" range:"0 720"`   // from its own edge of the view to the surface that it is on
	Travel    float64 `unit:"px" range:"1 10000"` // how far it patrols
	VX, VY    float64 `unit:"px/s" range:"-10000 10000"`
	Side      Side    `choices:"floor ceiling"`
	Crumbles  bool
	Behaviour Behaviour `choices:"drift hunt flee"`
}

// Farthest is the greatest x on a course, in px: over 3 hours at 840 px/s.
const Farthest = 10_000_000

var (
	levelFields = schema.MustOf[Level]()
	thingFields = schema.MustOf[Thing]()
)

// Behaviour is what a cell does when a player is in sight.
type Behaviour uint8

// The behaviours, in the order of their words in a file.
const (
	Drift Behaviour = iota
	Hunt
	Flee
)

func (b Behaviour) String() string { return thingFields.Find("behaviour").Choices[b] }

// DishSize returns the size of a dish: its own, or where it gives none the tuning's.
func (l *Level) DishSize(t *tuning.Tuning) num.Torus {
	return num.Torus{X: cmp.Or(l.Width, t.Dish.Width), Y: cmp.Or(l.Height, t.Dish.Height)}
}
