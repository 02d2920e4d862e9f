// Package archetypes says what things are made of, and makes them.
package archetypes

import (
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Runner is the player of Infinity Run.
type Runner struct {
	ID sim.ID
	*components.Position
	*components.Previous
	*components.Velocity
	*components.Size
	*components.Gravity
	*components.Runner
	*components.Sparks
	*components.Player
	*components.Control
}

// Platform is ground to run on.
type Platform struct {
	ID sim.ID
	*components.Position
	*components.Size
	*components.Terrain
}

// Course holds the memory of whatever lays the course.
type Course struct{ *components.Course }

var (
	runner = sim.NewArchetype[Runner]("player",
		components.PositionType, components.PreviousType, components.VelocityType, components.SizeType,
		components.GravityType, components.RunnerType, components.SparksType, components.PlayerType, components.ControlType)
	platform = sim.NewArchetype[Platform]("platform", components.PieceTag, components.PositionType, components.SizeType, components.TerrainType)
	course   = sim.NewArchetype[Course]("course", components.CourseType)
)

// Every entity of an archetype.
var (
	Runners   = sim.NewQuery[Runner]()
	Platforms = sim.NewQuery[Platform](components.PieceTag)
	Courses   = sim.NewQuery[Course]()
)

// RunnerOf returns the one runner of a world. It is a pointer, because copying the row's ten words would cost more than most rules do.
func RunnerOf(w *sim.World) *Runner { return &Runners.In(w)[0] }

// SpawnRunner stands the runner at x on a surface.
func SpawnRunner(w *sim.World, x, elevation float64, side level.Side) Runner {
	r := runner.Spawn(w)
	r.Size.Vec = num.V(w.Tuning.Runner.Width, w.Tuning.Runner.Height)
	r.Position.Vec = side.Box(x, elevation, r.Size.Vec).Min
	r.Previous.Vec = r.Position.Vec
	r.Velocity.X = w.Tuning.Pace.Minimum.At(w.Run.Clock)
	r.Side, r.Grounded, r.Footing = side, true, 1
	return r
}

// Box returns the runner's body.
func (r Runner) Box() num.Box { return components.Box(r.Position, r.Size) }

// Swept returns the body, stretched back over this tick's run so that no speed skips anything.
func (r Runner) Swept() num.Box {
	body := r.Box()
	body.Min.X = r.Previous.X
	return body
}

// Feet returns the point under the middle of the runner.
func (r Runner) Feet() num.Vec { return num.V(r.Box().Centre().X, r.Side.Y(r.Side.Base(r.Box()))) }

// SpawnPlatform adds a platform, whose height counts from its own side.
func SpawnPlatform(w *sim.World, t level.Thing) Platform {
	p := platform.Spawn(w)
	p.Side, p.Height, p.Crumbles = t.Side, t.Height, t.Crumbles
	p.Size.Vec = num.V(t.Width, t.Height)
	if underside, isSlab := t.Face(t.Side.Other()); isSlab {
		p.Underside, p.Size.Y = underside, t.Thickness
	}
	p.Position.Vec = t.Side.Box(t.X, t.Height-p.Size.Y, p.Size.Vec).Min
	return p
}

// Box returns the part of the platform that is within the view.
func (p Platform) Box() num.Box { return components.Box(p.Position, p.Size) }

// Left returns the x at which the platform begins.
func (p Platform) Left() float64 { return p.Position.X }

// Right returns the x at which the platform ends.
func (p Platform) Right() float64 { return p.Position.X + p.Size.X }

// Surface returns the elevation of the platform's running side.
func (p Platform) Surface() float64 { return p.Height }

// IsSlab reports whether the platform floats, and so has two faces.
func (p Platform) IsSlab() bool { return p.Underside != 0 }

// Face returns the elevation at which a runner who falls towards a side stands on the platform.
func (p Platform) Face(side level.Side) (elevation float64, ok bool) {
	if side == p.Side {
		return p.Height, true
	}
	return p.Underside, p.IsSlab()
}

// SpawnCourse adds the one [Course] of a runner's world.
func SpawnCourse(w *sim.World) *components.Course { return course.Spawn(w).Course }
