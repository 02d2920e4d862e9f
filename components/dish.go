package components

import (
	"math"

	"github.com/yohamta/donburi"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// The component types of a dish.
var (
	RivalType   = donburi.NewComponentType[Rival]()
	RageType    = donburi.NewComponentType[Rage]()
	MindType    = donburi.NewComponentType[Mind]()
	ArrivalType = donburi.NewComponentType[Arrival]()
	DasherType  = donburi.NewComponentType[Dasher]()
	CurrentType = donburi.NewComponentType[Current]()
	DishType    = donburi.NewComponentType[Dish]()
)

// The tags of a dish's circles.
var (
	CellTag  = donburi.NewTag("Cell") // alive: it can eat and be eaten
	RockTag  = donburi.NewTag("Rock")
	ThornTag = donburi.NewTag("Thorn")
	ExitTag  = donburi.NewTag("Exit")
)

// Dasher lets a player's cell dash.
type Dasher struct {
	Cooldown int // ticks until it can again
}

// Current makes a box push the cells in it.
type Current struct {
	Push num.Vec // px/s²
}

// Rival marks a cell that no player steers. A dish can hold 100,000, so its fields are small.
type Rival struct {
	Cruise float64 // px/s that it returns to when left alone
	Parent uint32  // of a scrap: the ID of the cell that shed it, by a dash or on a thorn
	Fresh  int16   // ticks for which a scrap still eats nothing, and is safe from its parent
	Swept  int16   // ticks for which it still feels drag, after a push or a throw
	Detour Detour
	Marked bool // the player must eat it
}

// Detour is the heading on which a rival is going round rocks, or zero if its way is straight.
type Detour struct{ X, Y int8 }

// DetourAlong rounds a unit vector to a detour.
func DetourAlong(heading num.Vec) Detour {
	return Detour{int8(heading.X * math.MaxInt8), int8(heading.Y * math.MaxInt8)}
}

// Heading returns the detour as a unit vector.
func (d Detour) Heading() num.Vec { return num.V(float64(d.X), float64(d.Y)).WithLen(1) }

// Rage is a cell's temper in survival.
type Rage struct{ Enraged bool }

// Mind makes a cell hunt or flee.
type Mind struct {
	Behaviour level.Behaviour
	Alert     bool // it is hunting or fleeing now
}

// Arrival announces a cell, which hatches when the [Lifetime] ends.
type Arrival struct{ Velocity num.Vec }

// Dish is the petri dish and the level or round in it. A cell game's world has one.
type Dish struct {
	Torus     num.Torus
	Theme     level.Theme
	Seed      uint64  // of the terrain of every level or round
	SafeUntil int     // the Age from which a player can be eaten
	Layout    uint64  // a checksum of the terrain, by which its map is known to be current; 0 if there is none
	Stirred   int     // ticks for which some rival is still [Rival.Swept]
	Age       int     // ticks into the level or round
	Pause     int     // ticks until the next one; 0 while this one is on
	Shortfall int     // cells that were asked for and did not fit
	Hungry    int     // ticks for which there has been nothing to eat
	Fed       int     // the Age at which a player last ate
	Closing   bool    // the rivals are closing in on each other
	Famine    bool    // the players are wasting away
	Due       float64 // cells owed to survival's arrivals
	Eaten     float64 // sum of the radii that players have eaten in the whole run
	Toss      bool    // of two equal players who touch one cell at once, the second eats it. So is a draw settled
	Wins      [Seats]int
	Draws     int         // rounds in which both players died at once
	Taken     [Seats]bool // who has won this round

	// Towards the goal.
	From       float64 // what the goal measures, at the start: the rivals, the player's radius or the way to the exit
	Meals      int     // cells that players have eaten in this level or round
	Marks      int     // marked cells left
	MarksEaten int
}

// Safe reports whether the level or round is still in its safe start.
func (d *Dish) Safe() bool { return d.Age < d.SafeUntil }
