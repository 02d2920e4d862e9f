package runner

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// Patrol steers saws along their rails and walkers along their platforms.
var Patrol = sim.System{Name: "Patrol", Run: patrol}

func patrol(w *sim.World) {
	for _, kind := range things.Patrolling {
		patrollers := kind.Entities.In(w)
		for i := range patrollers {
			steer(w, kind.Descriptor, &patrollers[i])
		}
	}
}

func steer(w *sim.World, kind *things.Descriptor, p *archetypes.Patroller) {
	speed := cmp.Or(p.Speed, kind.PatrolSpeed(w.Tuning))
	if kind.KeepsToGround && speed > 0 && p.Velocity.X == 0 && p.To != p.From {
		p.To.X = lastStep(w, p) // it looks once, as it sets off
	}
	goal := p.To
	if p.Returning {
		goal = p.From
	}
	way := goal.Sub(p.Position.Vec)
	p.Velocity.Vec = way.Scale(sim.TicksPerSecond).Limit(speed)
	if way.Within(num.Mul(speed, sim.Dt)) {
		p.Returning = !p.Returning
	}
}

// lastStep returns how far right a walker goes: to the end of its patrol, or
// of its platform.
func lastStep(w *sim.World, walker *archetypes.Patroller) float64 {
	for _, p := range archetypes.Platforms.In(w) {
		surface, hasFace := p.Face(walker.Side)
		if hasFace && surface == walker.Surface && p.Left() <= walker.From.X && walker.From.X < p.Right() {
			return num.Clamp(p.Right()-walker.Size.X, walker.From.X, walker.To.X)
		}
	}
	return walker.To.X
}
