package archetypes

import (
	"github.com/yohamta/donburi"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Piece is what everything on a course has.
type Piece struct {
	ID sim.ID
	*components.Position
	*components.Size
}

// Box returns the area that the piece covers.
func (p Piece) Box() num.Box { return components.Box(p.Position, p.Size) }

// Spark is collected by touch.
type Spark struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Spark
}

// Box returns the area in which the spark is touched.
func (s Spark) Box() num.Box { return components.Box(s.Position, s.Size) }

// Spring launches the runner.
type Spring struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Spring
}

// Portal turns gravity.
type Portal struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Portal
}

// Zone is a stretch of the course with other tuning values.
type Zone struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Zone
}

// Checkpoint is a place to go on from.
type Checkpoint struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Checkpoint
}

// Sign shows a text, on a course or in a dish.
type Sign struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Sign
}

// Every entity with an archetype's components. Pieces is everything on a course.
var (
	Pieces      = sim.NewQuery[Piece](components.PieceTag)
	Sparks      = sim.NewQuery[Spark]()
	Springs     = sim.NewQuery[Spring]()
	Portals     = sim.NewQuery[Portal]()
	Zones       = sim.NewQuery[Zone]()
	Checkpoints = sim.NewQuery[Checkpoint]()
	Signs       = sim.NewQuery[Sign]()
)

// A FixtureArchetype makes one kind of piece that stands still and does no harm.
type FixtureArchetype struct{ archetype sim.Archetype[Piece] }

// NewFixture declares an archetype with what every piece has, and more.
func NewFixture(kind string, more ...donburi.IComponentType) FixtureArchetype {
	common := []donburi.IComponentType{components.PieceTag, components.PositionType, components.SizeType}
	return FixtureArchetype{sim.NewArchetype[Piece](kind, append(common, more...)...)}
}

// Stand spawns a fixture whose base is at a thing's elevation.
func (a FixtureArchetype) Stand(w *sim.World, t level.Thing, size num.Vec) sim.ID {
	p := a.archetype.Spawn(w)
	p.Position.Vec, p.Size.Vec = t.Side.Box(t.X, t.Elevation, size).Min, size
	return p.ID
}
