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
		components.GravityType, components.RunnerType, components.PlayerType, components.ControlType)
	platform = sim.NewArchetype[Platform]("platform", components.PieceTag, components.PositionType, components.SizeType, components.TerrainType)
	course   = sim.NewArchetype[Course]("course", components.CourseType)
)

// Every entity of an archetype.
var (
	Runners   = sim.NewQuery[Runner]()
	Platforms = sim.NewQuery[Platform]()
	Courses   = sim.NewQuery[Course]()
)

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

// Feet returns the point under the middle of the runner.
func (r Runner) Feet() num.Vec { return num.V(r.Box().Centre().X, r.Side.Y(r.Side.Base(r.Box()))) }

// SpawnPlatform adds a platform, whose height counts from its own side.
func SpawnPlatform(w *sim.World, t level.Thing) Platform {
	p := platform.Spawn(w)
	p.Size.Vec = num.V(t.Width, t.Height)
	p.Position.Vec = t.Side.Box(t.X, 0, p.Size.Vec).Min
	p.Side, p.Crumbles = t.Side, t.Crumbles
	return p
}

// Left returns the x at which the platform begins.
func (p Platform) Left() float64 { return p.Position.X }

// Right returns the x at which the platform ends.
func (p Platform) Right() float64 { return p.Position.X + p.Size.X }

// Surface returns the elevation of the platform's running side.
func (p Platform) Surface() float64 { return p.Size.Y }

// SpawnCourse adds the one [Course] of a runner's world.
func SpawnCourse(w *sim.World) *components.Course { return course.Spawn(w).Course }
