package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// Collide settles the runner against terrain: it lands, bumps its head, is
// nudged past a corner, runs into a wall or falls out of the world.
//
// It asks whether the body crossed a surface during the tick. Pushing it out by
// the shortest way instead would call some good landings walls.
var Collide = sim.System{Name: "Collide", Run: collide}

// Touching is how near, in px, counts as on a surface despite rounding.
const Touching = 1e-6

func collide(w *sim.World) {
	r := archetypes.RunnerOf(w)
	wasGrounded, impact := r.Grounded, fallSpeed(r)
	r.Grounded, r.Footing = false, max(0, r.Footing-1)
	for _, p := range archetypes.Platforms.In(w) {
		if p.Left() < r.Position.X+r.Size.X && r.Previous.X < p.Right() && !p.Fallen {
			meet(w, r, p)
		}
	}
	if r.Grounded {
		r.Footing = 1 + reach.TicksWithin(w.Tuning.Grace.Coyote.At(w.Run.Clock))
		r.Flipping, r.Diving = false, false
		if !wasGrounded {
			announce(w, r, events.Landed, impact)
		}
	} else if r.Side.Top(r.Box()) < 0 {
		kill(w, r, components.Fell)
	}
}

// meet handles a platform that the runner has been level with during the tick.
func meet(w *sim.World, r *archetypes.Runner, p archetypes.Platform) {
	before := num.BoxAt(r.Previous.Vec, r.Size.Vec)
	side, surface := nearFace(p, before)
	depth := surface - side.Base(r.Box())
	if depth < -Touching {
		return
	}
	crossed := surface-side.Base(before) <= Touching
	if !crossed && p.IsSlab() && depth >= p.Size.Y+r.Size.Y {
		return // it went by the end
	}
	if !crossed && depth > w.Tuning.Grace.Nudge {
		r.Position.X = max(r.Previous.X, p.Left()-r.Size.X)
		kill(w, r, components.HitWall)
		return
	}
	if r.Position.X >= p.Right() {
		return // it ran off the end
	}
	r.Position.Vec = side.Box(r.Position.X, surface, r.Size.Vec).Min
	if r.Velocity.Y*side.Down() < 0 {
		return // nudged on its way past the corner
	}
	r.Velocity.Y = 0
	if side == r.Side {
		r.Grounded = true
		crack(w, r, p)
	}
}

// nearFace returns the face of a platform that a body is nearer to.
func nearFace(p archetypes.Platform, body num.Box) (side level.Side, surface float64) {
	other := p.Side.Other()
	if p.IsSlab() && p.Underside-other.Base(body) < p.Surface()-p.Side.Base(body) {
		return other, p.Underside
	}
	return p.Side, p.Surface()
}
