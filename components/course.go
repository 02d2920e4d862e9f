package components

import (
	"github.com/yohamta/donburi"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// The component types of a course.
var (
	TerrainType    = donburi.NewComponentType[Terrain]()
	HazardType     = donburi.NewComponentType[Hazard]()
	PatrolType     = donburi.NewComponentType[Patrol]()
	SwoopType      = donburi.NewComponentType[Swoop]()
	SparkType      = donburi.NewComponentType[Spark]()
	SpringType     = donburi.NewComponentType[Spring]()
	PortalType     = donburi.NewComponentType[Portal]()
	ZoneType       = donburi.NewComponentType[Zone]()
	CheckpointType = donburi.NewComponentType[Checkpoint]()
	CourseType     = donburi.NewComponentType[Course]()
)

// PieceTag marks a piece of a course, which goes once it is left behind.
var PieceTag = donburi.NewTag("Piece")

// Terrain makes a box a platform. Unless it is a slab, it is solid from its surface outwards, past
// the edge of the view.
type Terrain struct {
	Side      level.Side
	Height    float64 // elevation of its running surface
	Underside float64 // elevation of a slab's other face, from the other side; 0 if it is no slab
	Phrase    uint8   // 1 + the index of the phrase that it was generated for
	Taught    uint32  // Course.Taught when it was generated, to go back to if it is taken away
	Authored  bool    // it comes from a level, so the generator leaves it alone
	Crumbles  bool
	Cracked   int  // ticks since a crumbling platform was first touched
	Fallen    bool // it has given way, and is only scenery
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
	Speed     float64 // px/s; 0 for the tuning's
}

// Swoop is a flyer's attack.
type Swoop struct {
	Phase SwoopPhase
	Home  float64 // x at which it hovers
	AimY  float64 // the y that it levels out at
	Speed float64 // px/s; 0 for the tuning's
}

// SwoopPhase is how far a [Swoop] has got.
type SwoopPhase uint8

// The phases, in order.
const (
	Hovering SwoopPhase = iota
	Signalling
	Swooping
)

// Spark is collected by touch.
type Spark struct{ Side level.Side }

// Spring launches a runner who falls towards its side.
type Spring struct {
	Side    level.Side
	Surface float64 // elevation of its pad
	Launch  float64 // px/s; 0 for the tuning's
}

// Portal turns a runner's gravity to its side.
type Portal struct{ Side level.Side }

// Zone puts other tuning values in force.
type Zone struct {
	Values uint64 // the sum of the values, which the level holds
}

// Checkpoint is a place to go on from after a death.
type Checkpoint struct {
	Side   level.Side
	Passed bool
}

// Course is the memory of whatever lays the course. A runner's world has one.
type Course struct {
	Finish  float64 // x that wins; 0 on an endless course
	Secured float64 // px from the start to the latest checkpoint
	Placed  int     // how many of the level's things have been spawned, besides its scenery
	Dressed int     // how much of its scenery has
	Ready   float64 // clock time by which the runner surely stands on the last platform
	Alike   int     // flips in a row, or minus the jumps in a row
	Busy    int     // platforms in a row with hazards
	Last    int     // 1 + the index of the latest kind of hazard
	Met     uint32  // a bit for each kind that has been introduced
	Taught  uint32  // a bit for each lesson that has had its sign
	Phrases Phrases
	Bare    bool // no sparks are generated
	Recheck bool // the tuning changed, and what lies ahead has yet to be checked
}

// Phrases is what the generator remembers of the phrases that it has laid.
type Phrases struct {
	Random num.Random // a stream of their own, so that a course without them is as it always was
	Began  float64    // clock time of the latest
	Last   int        // 1 + its index
	Used   uint64     // a bit for each, until no other will do
}
