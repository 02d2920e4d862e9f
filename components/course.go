package components

import (
	"github.com/yohamta/donburi"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// The component types of a course.
var (
	TerrainType = donburi.NewComponentType[Terrain]()
	HazardType  = donburi.NewComponentType[Hazard]()
	PatrolType  = donburi.NewComponentType[Patrol]()
	SwoopType   = donburi.NewComponentType[Swoop]()
	CourseType  = donburi.NewComponentType[Course]()
)

// PieceTag marks a piece of a course, which goes once it is left behind.
var PieceTag = donburi.NewTag("Piece")

// Terrain makes a box a platform. It is solid from its surface outwards, past
// the edge of the view.
type Terrain struct {
	Side     level.Side
	Authored bool // it comes from a level, so the generator leaves it alone
	Crumbles bool
	Cracked  int  // ticks since a crumbling platform was first touched
	Fallen   bool // it has given way, and is only scenery
}

// Hazard makes a box deadly to touch.
type Hazard struct {
	Cause     Cause
	Side      level.Side
	Surface   float64 // elevation of the ground that it belongs to
	Round     bool    // only the circle inside the box hurts
	Stompable bool
	Overhangs bool // a runner who slides under it stays down
}

// Patrol moves an entity to and fro between two positions.
type Patrol struct {
	From, To  num.Vec
	Returning bool
}

// Swoop is a flyer's attack.
type Swoop struct {
	Phase SwoopPhase
	Home  float64 // x at which it hovers
	AimY  float64 // the y that it levels out at
}

// SwoopPhase is how far a [Swoop] has got.
type SwoopPhase uint8

// The phases, in order.
const (
	Hovering SwoopPhase = iota
	Signalling
	Swooping
)

// Course is the memory of whatever lays the course. A runner's world has one.
type Course struct {
	Finish  float64 // x that wins; 0 on an endless course
	Placed  int     // how many of the level's things have been spawned
	Ready   float64 // clock time by which the runner surely stands on the last platform
	Alike   int     // flips in a row, or minus the jumps in a row
	Busy    int     // platforms in a row with hazards
	Last    int     // 1 + the index of the latest kind of hazard
	Met     uint32  // a bit for each kind that has been introduced
	Recheck bool    // the tuning changed, and what lies ahead has yet to be checked
}
