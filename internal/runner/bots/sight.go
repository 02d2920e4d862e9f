package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// demand is the next thing on screen that needs a move.
type demand struct {
	id     sim.ID
	x      float64 // where it begins
	window reach.Window
	moving bool
}

// nextDemand finds the nearest hazard on the runner's ground, or else the way
// off the end of that ground.
func nextDemand(w *sim.World, m reach.Model, r archetypes.Runner) (demand, bool) {
	ground, ok := groundOf(w, r)
	if !ok {
		return demand{}, false
	}
	from, view := m.Ledge(ground), w.Camera.Box().Max.X
	var nearest archetypes.Hazard
	before := min(view, ground.Right())
	for _, h := range archetypes.Hazards.In(w) {
		if h.Side == ground.Side && h.Surface == ground.Surface() && h.Position.X+h.Size.X > r.Position.X && h.Position.X < before {
			nearest, before = h, h.Position.X
		}
	}
	if nearest.ID != 0 {
		d := hazardDemand(w, m, nearest)
		if d.window.Length() > 0 || d.window.Close < m.Clock && d.window.Move != 0 {
			return d, true
		}
		from.Leave = m.When(before - r.Size.X) // no way past: leave the ground before it
		if escape, ok := crossingDemand(w, m, ground, from); ok {
			return escape, true
		}
		return d, true
	}
	return crossingDemand(w, m, ground, from)
}

// groundOf returns the last of the joined platforms that begin underfoot,
// stopping at one that crumbles.
func groundOf(w *sim.World, r archetypes.Runner) (ground archetypes.Platform, ok bool) {
	box := r.Box()
	for _, p := range archetypes.Platforms.In(w) {
		if p.Fallen || p.Side != r.Side || math.Abs(p.Surface()-r.Side.Base(box)) > 1 || p.Right() <= box.Min.X {
			continue
		}
		if !ok && p.Left() < box.Max.X || ok && !ground.Crumbles && reach.Joins(ground, p) && p.Right() > ground.Right() {
			ground, ok = p, true
		}
	}
	return ground, ok
}

func hazardDemand(w *sim.World, m reach.Model, h archetypes.Hazard) demand {
	p, ok := archetypes.Patrollers.Find(w, h.ID)
	if !ok || p.Velocity.X == 0 {
		return demand{h.ID, h.Position.X, things.Of(w, h.ID).Past(m, w, h), false}
	}
	// Guess where a walker will be, if it keeps on to the end of its patrol.
	ahead := m.When(h.Position.X) - m.Clock
	x := num.Clamp(h.Position.X+num.Mul(p.Velocity.X, ahead), p.From.X, p.To.X)
	return demand{h.ID, p.From.X, m.Hurdle(x, x+h.Size.X, h.Size.Y), true}
}

// crossingDemand picks the first platform in view that can be reached or,
// failing that, the one that is nearest to it.
func crossingDemand(w *sim.World, m reach.Model, ground archetypes.Platform, from reach.Ledge) (best demand, ok bool) {
	edge, view := m.Where(from.Leave), w.Camera.Box().Max.X
	for _, p := range archetypes.Platforms.In(w) {
		if p.ID == ground.ID || p.Fallen || p.Right() <= edge || p.Left() > view || p.Side == ground.Side && p.Right() <= ground.Right() {
			continue
		}
		window := m.Crossing(from, m.Ledge(p))
		if !ok || window.Length() > best.window.Length() {
			best, ok = demand{id: p.ID, x: p.Left(), window: window}, true
		}
		if window.Length() > 0 {
			break
		}
	}
	return best, ok
}
