package components

import (
	"github.com/yohamta/donburi"

	"tunecade/internal/level"
)

// The component types of the runner.
var (
	GravityType = donburi.NewComponentType[Gravity]()
	RunnerType  = donburi.NewComponentType[Runner]()
	SparksType  = donburi.NewComponentType[Sparks]()
)

// Gravity pulls an entity towards one side of the course.
type Gravity struct{ Side level.Side }

// Runner is what the runner is in the middle of.
type Runner struct {
	Grounded  bool
	Jumping   bool // rising with jump still held
	Flipping  bool // from a flip until the next landing
	Sliding   bool
	Diving    bool
	Sprinting bool

	// Countdowns, in ticks.
	Footing    int // a jump or flip works while it lasts: the ground, then coyote time
	JumpBuffer int // a press that waits for footing
	FlipBuffer int
	Slide      int // a tapped slide

	Slid int // ticks of sliding since duck was pressed, up to the limit
}

// Sparks is what a runner has collected.
type Sparks struct {
	Collected int // in the whole run
	Charge    int // towards the next shield
	Shielded  bool
}
