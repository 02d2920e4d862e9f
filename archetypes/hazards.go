package archetypes

import (
	"cmp"

	"github.com/yohamta/donburi"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Hazard is spikes or a beam, and what every other hazard has too.
type Hazard struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Hazard
}

// Patroller is a saw or a walker.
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

var (
	spikes = newHazard[Hazard]("spikes")
	beam   = newHazard[Hazard]("beam")
	saw    = newHazard[Patroller]("saw", components.VelocityType, components.PatrolType)
	walker = newHazard[Patroller]("walker", components.VelocityType, components.PatrolType)
	flyer  = newHazard[Flyer]("flyer", components.VelocityType, components.SwoopType)
)

// newHazard declares an archetype with what every hazard has, and more.
func newHazard[Row any](kind string, more ...donburi.IComponentType) sim.Archetype[Row] {
	common := []donburi.IComponentType{components.PieceTag, components.PositionType, components.SizeType, components.HazardType}
	return sim.NewArchetype[Row](kind, append(common, more...)...)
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

// shape fills in a hazard whose base is lift px above the thing's surface.
func shape(w *sim.World, id sim.ID, t level.Thing, cause components.Cause, lift float64, size num.Vec) Hazard {
	h, _ := Hazards.Find(w, id)
	h.Position.Vec, h.Size.Vec = t.Side.Box(t.X, t.Elevation+lift, size).Min, size
	h.Cause, h.Side, h.Surface = cause, t.Side, t.Elevation
	return h
}

func spawnSpikes(w *sim.World, t level.Thing) sim.ID {
	size := num.V(t.Width, cmp.Or(t.Height, w.Tuning.Spikes.Size))
	return shape(w, spikes.Spawn(w).ID, t, components.HitSpikes, 0, size).ID
}

func spawnBeam(w *sim.World, t level.Thing) sim.ID {
	size := num.V(cmp.Or(t.Width, w.Tuning.Beam.Width), cmp.Or(t.Height, w.Tuning.Beam.Height))
	return shape(w, beam.Spawn(w).ID, t, components.HitBeam, Clearance(w.Tuning), size).ID
}

// spawnSaw starts the blade half sunk in the surface.
func spawnSaw(w *sim.World, t level.Thing) sim.ID {
	s, radius := saw.Spawn(w), cmp.Or(t.Radius, w.Tuning.Saw.Radius)
	shape(w, s.ID, t, components.HitSaw, -radius, num.V(radius+radius, radius+radius)).Round = true
	rise := num.V(0, -t.Side.Down()).Scale(cmp.Or(t.Travel, w.Tuning.Saw.Travel))
	s.From, s.To = s.Position.Vec, s.Position.Add(rise)
	return s.ID
}

func spawnWalker(w *sim.World, t level.Thing) sim.ID {
	p, tuned := walker.Spawn(w), &w.Tuning.Walker
	shape(w, p.ID, t, components.HitWalker, 0, num.V(tuned.Width, tuned.Height)).Stompable = true
	p.From, p.To = p.Position.Vec, p.Position.Add(num.V(cmp.Or(t.Travel, tuned.Range), 0))
	return p.ID
}

func spawnFlyer(w *sim.World, t level.Thing) sim.ID {
	f, tuned := flyer.Spawn(w), &w.Tuning.Flyer
	shape(w, f.ID, t, components.HitFlyer, tuned.Altitude, num.V(tuned.Width, tuned.Height))
	f.Home = t.X
	return f.ID
}
