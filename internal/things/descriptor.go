package things

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A Descriptor is all that is particular to one kind of thing. Only Kind and Spawn are always needed.
type Descriptor struct {
	level.Kind // its name, its help and its properties

	// Spawn makes its entity, from an archetype of the same name.
	Spawn func(*sim.World, level.Thing) sim.ID
	// Describe is the inverse of Spawn. With it, the editor can fill a level from a seed.
	Describe func(*sim.World, sim.ID) level.Thing

	// Past gives, for a hazard, the move that gets past it and when that may begin, wherever its patrol has got to.
	// The generator keeps its promise of fairness with it, and the bots aim with it.
	Past func(reach.Model, *sim.World, archetypes.Hazard) reach.Window
	// Proof says how the level check may reason about it.
	Proof Proof
	// Scenery marks a thing on a course that moves nobody. It is fed apart, and a search for a route leaves it out.
	Scenery bool

	// PatrolSpeed gives, for a thing with a [components.Patrol], its speed in px/s if it has none of its own.
	PatrolSpeed func(*tuning.Tuning) float64
	// KeepsToGround makes it turn at the end of its platform.
	KeepsToGround bool

	// Lesson is what a sign says before endless play first lays one. Phrases with such a kind wait for that.
	Lesson string
	// First gives, for one of [Generated], the time at which it is introduced.
	First func(*tuning.Tuning) float64
	// Lead, if set, gives the most time from the move that gets past it to the thing itself.
	Lead func(*tuning.Tuning) float64
	// Vary, if set, draws the sizes of one that is being laid for a time on the run's clock.
	Vary func(w *sim.World, t *level.Thing, clock float64)
}

// Proof is what a proof that a course cannot be passed may assume of a thing.
type Proof uint8

// The assumptions.
const (
	Unknown    Proof = iota // nothing: it might help the runner, so there is no proof beyond it
	Modelled                // package bound restates its rule, or it is a hazard that stands still or patrols, and does nothing else
	NeverHelps              // no runner gets farther because of it, so it can be left out
)

// The properties that most things have.
var (
	along, elevation, side = level.Required("x", 0), level.Required("elevation", 140), level.Optional("side")
	speed                  = level.Optional("speed")
	across, down           = level.Required("x", 0).Within(0, 60000), level.Required("y", 0)
)

// riseTime is the [Descriptor.Lead] of whatever is jumped over.
func riseTime(t *tuning.Tuning) float64 { return reach.JumpArc(t).RiseTime() }

// hurdle is the [Descriptor.Past] of whatever stands still and is jumped over.
func hurdle(m reach.Model, _ *sim.World, h archetypes.Hazard) reach.Window {
	return jumpOver(m, h, h.Box())
}

func jumpOver(m reach.Model, h archetypes.Hazard, box num.Box) reach.Window {
	return m.Hurdle(box.Min.X, box.Max.X, h.Side.Top(box)-h.Surface)
}

// describeBox is the [Descriptor.Describe] of a hazard that has a width and a height.
func describeBox(w *sim.World, id sim.ID) level.Thing {
	h, _ := archetypes.Hazards.Find(w, id)
	return level.Thing{X: h.Position.X, Elevation: h.Surface, Side: h.Side, Width: h.Size.X, Height: h.Size.Y}
}

// describeFixture describes where a fixture stands.
func describeFixture(w *sim.World, id sim.ID, side level.Side) level.Thing {
	p, _ := archetypes.Pieces.Find(w, id)
	return level.Thing{X: p.Position.X, Elevation: side.Base(p.Box()), Side: side}
}

// describePatrol is the [Descriptor.Describe] of a hazard that has a travel.
func describePatrol(w *sim.World, id sim.ID) level.Thing {
	p, _ := archetypes.Patrollers.Find(w, id)
	return level.Thing{X: p.From.X, Elevation: p.Surface, Side: p.Side, Travel: p.To.Sub(p.From).Len(), Speed: p.Speed}
}
