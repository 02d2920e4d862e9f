package components

import (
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
	DishType    = donburi.NewComponentType[Dish]()
)

// CellTag marks a living cell, which can eat and be eaten.
var CellTag = donburi.NewTag("Cell")

// Rival marks a cell that no player steers.
type Rival struct {
	Cruise float64 // px/s that it returns to when left alone
}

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
}
