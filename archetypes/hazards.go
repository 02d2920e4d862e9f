package archetypes

import (
	"github.com/yohamta/donburi"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Hazard is what every hazard has.
type Hazard struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Hazard
}

// Patroller is a hazard that goes to and fro.
type Patroller struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Hazard
	*components.Velocity
	*components.Patrol
}

// Flyer hovers, signals and swoops.
type Flyer struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Hazard
	*components.Velocity
	*components.Swoop
}

// A HazardArchetype makes one kind of hazard.
type HazardArchetype struct {
	archetype sim.Archetype[Hazard]
	cause     components.Cause
}

// NewHazard declares an archetype with what every hazard has, and more. A player whom it kills is told the sentence.
func NewHazard(kind, sentence string, more ...donburi.IComponentType) HazardArchetype {
	common := []donburi.IComponentType{components.PieceTag, components.PositionType, components.SizeType, components.HazardType}
	return HazardArchetype{sim.NewArchetype[Hazard](kind, append(common, more...)...), components.NewCause(kind, sentence)}
}

// Stand spawns a hazard whose base is lift px above a thing's surface.
func (a HazardArchetype) Stand(w *sim.World, t level.Thing, lift float64, size num.Vec) Hazard {
	h := a.archetype.Spawn(w)
	h.Position.Vec, h.Size.Vec = t.Side.Box(t.X, t.Elevation+lift, size).Min, size
	h.Cause, h.Side, h.Surface = a.cause, t.Side, t.Elevation
	return h
}

// SetPatrol sends a hazard that has a [components.Patrol] to and fro, from where it is. A speed of 0 is the tuning's.
func (h Hazard) SetPatrol(w *sim.World, way num.Vec, speed float64) {
	p, _ := Patrollers.Find(w, h.ID)
	p.From, p.To, p.Speed = h.Position.Vec, h.Position.Add(way), speed
}

// Every entity with an archetype's components. Hazards includes the other two.
var (
	Hazards    = sim.NewQuery[Hazard]()
	Patrollers = sim.NewQuery[Patroller]()
	Flyers     = sim.NewQuery[Flyer]()
)

// Box returns the area that the hazard covers now.
func (h Hazard) Box() num.Box { return components.Box(h.Position, h.Size) }

// Clearance returns the room, in px, that beams and flyers leave above the
// surface: halfway between the hurtbox's top when sliding and when standing.
func Clearance(t *tuning.Tuning) float64 {
	standing := num.Mul(t.Runner.Height, 1-t.Grace.HurtMargin)
	return num.Half(num.Mul(standing, 1+t.Runner.SlideHeight))
}
