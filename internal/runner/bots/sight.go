package bots

import (
	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/runner/scout"
)

// nextDemand finds the next thing on screen that a runner must get past, and says whether that thing moves.
func nextDemand(s *scout.Scout, r *archetypes.Runner) (d scout.Demand, moving, ok bool) {
	ground, ok := s.Underfoot(*r)
	if ok {
		d, ok = s.Next(ground, s.Clock)
	}
	h, isHazard := archetypes.Hazards.Find(s.World, d.ID)
	if !isHazard {
		return d, false, ok
	}
	if p, patrols := archetypes.Patrollers.Find(s.World, h.ID); patrols && p.Velocity.X != 0 && d.Last == d.ID {
		// Guess where a walker will be, if it keeps on to the end of its patrol.
		ahead := s.When(h.Position.X) - s.Clock
		x := num.Clamp(h.Position.X+num.Mul(p.Velocity.X, ahead), p.From.X, p.To.X)
		d.X, d.Window, moving = p.From.X, s.Hurdle(x, x+h.Size.X, h.Size.Y), true
	}
	if d.Length() > 0 || d.Close < s.Clock && d.Move != 0 {
		return d, moving, true
	}
	ground.Leave = s.When(h.Position.X - r.Size.X) // no way past: leave the ground before it
	if escape, ok := s.WayOff(ground, s.Clock); ok {
		return escape, false, true
	}
	return d, moving, true
}
