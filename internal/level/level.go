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
	Name        string `toml:"name,omitempty" help:"The title under which the level is listed"`
	Description string `toml:"description,omitempty" help:"A line that is shown where levels are listed"`

	Finish float64 `toml:"finish,omitempty" unit:"px" range:"1 10000000" help:"The x that wins the course. Without one, generated terrain follows"`
	Region Region  `toml:"region,omitempty" choices:"any peaks city dunes glacier orbit" help:"The look and music of the course. With any, the regions take turns as in endless play"`
	Width  float64 `toml:"width,omitempty" unit:"px" range:"320 60000" help:"The width of the dish. If it is left out, it comes from the tuning"`
	Height float64 `toml:"height,omitempty" unit:"px" range:"320 60000" help:"The height of the dish. If it is left out, it comes from the tuning"`
	Par    float64 `toml:"par,omitempty" unit:"s" range:"0.1 43200" help:"A good time in which to finish, from which medals are worked out"`

	Theme       Theme   `toml:"theme,omitempty" choices:"pond reef river bramble whirlpool lagoon canyon abyss" help:"The colours and music of the dish"`
	Goal        Goal    `toml:"goal,omitempty" choices:"last grow eat survive exit" help:"What wins the dish: being the last, growing to goal_radius, eating the marked cells, surviving for goal_seconds, or reaching an exit"`
	GoalRadius  float64 `toml:"goal_radius,omitempty" unit:"px" range:"1 5000" help:"The radius to grow to, when the goal is grow"`
	GoalSeconds float64 `toml:"goal_seconds,omitempty" unit:"s" range:"0.1 43200" help:"The time to last, when the goal is survive"`
	TimeLimit   float64 `toml:"time_limit,omitempty" unit:"s" range:"0.1 43200" help:"The time after which the dish is lost. If it is left out, there is no limit"`
	Meals       int     `toml:"meals,omitempty" unit:"cells" range:"1 100000" help:"How many cells the player must eat for the third medal. If it is left out, it is a third of the dish's"`

	Tuning tuning.Overrides `toml:"-"` // see [Level.Tune]
	Things []Thing          `toml:"-"` // in the order of the file
}

// Thing is anything placed in a level. Its [Kind] says which fields it uses.
// Where a size is optional, 0 stands for the tuning's.
type Thing struct {
	Kind string `toml:"-"`
	Line int    `toml:"-"` // of its table in the file; 0 if it came from no file

	X         float64   `unit:"px" range:"-10000000 10000000" help:"On a course, where its left edge is. In a dish, how far its centre is from the left"`
	Y         float64   `unit:"px" range:"0 60000" help:"How far its centre is from the top of the dish"`
	Width     float64   `unit:"px" range:"1 10000000" help:"How far it reaches to the right of x"`
	Height    float64   `unit:"px" range:"1 720" help:"How tall it is. A platform's height counts from its side's edge of the view"`
	Radius    float64   `unit:"px" range:"0.5 5000" help:"The distance from its centre to its rim"`
	Elevation float64   `unit:"px" range:"0 720" help:"The height of the surface that it is on, from its side's edge of the view"`
	Travel    float64   `unit:"px" range:"1 10000" help:"How far it patrols: a saw away from its surface, a walker to the right"`
	VX        float64   `unit:"px/s" range:"-10000 10000" help:"Its speed to the right at the start"`
	VY        float64   `unit:"px/s" range:"-10000 10000" help:"Its speed downwards at the start"`
	Thickness float64   `unit:"px" range:"1 720" help:"Makes it a floating slab that can be run on from both sides. If it is left out, the platform is solid back to its edge of the view"`
	Speed     float64   `unit:"px/s" range:"1 2000" help:"How fast it moves"`
	Velocity  float64   `unit:"px/s" range:"100 4000" help:"The speed at which it launches the runner"`
	Text      string    `help:"What it says. A control in braces, such as {jump}, becomes the player's own key, button or touch control"`
	AX        float64   `unit:"px/s²" range:"-10000 10000" help:"How hard it pushes to the right"`
	AY        float64   `unit:"px/s²" range:"-10000 10000" help:"How hard it pushes downwards"`
	Marked    bool      `help:"Whether the player must eat it, when the goal is eat. A rival that eats it takes over the mark"`
	Side      Side      `choices:"floor ceiling" help:"The edge of the view that it belongs to"`
	Crumbles  bool      `help:"Whether it gives way soon after the runner touches it"`
	Behaviour Behaviour `choices:"drift hunt flee" help:"What it does when a player is in sight"`

	Tuning tuning.Overrides `toml:"-"` // of a kind that has [Kind.Tunes]
}

// LongestText is the most characters that a thing's text may have.
const LongestText = 100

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
