// Package level is the format of authored courses and dishes, and the
// operations that edit it.
package level

import (
	"cmp"

	"tunecade/internal/num"
	"tunecade/tuning"
)

// Level is a course or a dish. Once shared it never changes: an edit makes a copy.
type Level struct {
	Game        string // a key of [Games]
	Name        string
	Description string

	Finish        float64 // px; reaching it wins a course. At 0, generated terrain follows
	Width, Height float64 // px, of a dish. At 0, the tuning's

	Things []Thing // in the order of the file
}

// Thing is anything placed in a level. Its [Kind] says which fields it uses.
type Thing struct {
	Kind string
	Line int // of its table in the file; 0 if it came from no file

	X, Y          float64 // px: the left edge on a course, the centre in a dish
	Width, Height float64 // px; where optional, 0 stands for the tuning's
	Radius        float64 // px; where optional, 0 stands for the tuning's
	Elevation     float64 // px from its own edge of the screen to the surface it is on
	Travel        float64 // px that it patrols; 0 stands for the tuning's
	VX, VY        float64 // px/s
	Side          Side
	Crumbles      bool
	Behaviour     Behaviour
}

// Behaviour is what a cell does when a player is in sight.
type Behaviour uint8

// The behaviours, in the order of their words in a file.
const (
	Drift Behaviour = iota
	Hunt
	Flee
)

var behaviourWords = []string{"drift", "hunt", "flee"}

func (b Behaviour) String() string { return behaviourWords[b] }

// Stage is the sort of place that a game is played in.
type Stage uint8

// The stages.
const (
	Course Stage = iota
	Dish
)

// Needs is what a game asks of its levels.
type Needs struct {
	Stage   Stage
	Players int // [[player]] tables; a course has none
}

// Games lists the games that have levels, by id.
var Games = map[string]Needs{
	"infinity-run":      {Course, 0},
	"cellular":          {Dish, 1},
	"cellular-survival": {Dish, 1},
	"cellular-duel":     {Dish, 2},
}

// DishSize returns the size of a dish: its own, or where it gives none the tuning's.
func (l *Level) DishSize(t *tuning.Tuning) num.Torus {
	return num.Torus{X: cmp.Or(l.Width, t.Dish.Width), Y: cmp.Or(l.Height, t.Dish.Height)}
}
