// Package scout reads a course as a player does, by what lies ahead: which thing
// needs a move next, and which ways lead on. It knows no phrase. The model players
// act on what it finds, and the generator keeps only phrases that it can get through.
package scout

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A Scout looks along a world's course.
type Scout struct {
	reach.Model
	World  *sim.World
	View   float64 // x beyond which it sees nothing
	Greedy bool    // at a fork it takes the richer or harder way, not the poorer or easier

	ignoresSparks bool
}

// Ground is a ledge that may be made of several platforms, end to end.
type Ground struct {
	reach.Ledge
	Right float64 // px
}

// A Demand is the next thing to get past.
type Demand struct {
	reach.Window
	ID, Last sim.ID  // the thing, or the first and last of a row
	X        float64 // where it comes into view
	To       Ground  // on which the runner then stands
	Rise     float64 // px that the feet rise on the way
	Fork     bool    // there is another way
}

// Underfoot returns the ground that a runner stands on.
func (s *Scout) Underfoot(r archetypes.Runner) (Ground, bool) {
	for _, p := range archetypes.Platforms.In(s.World) {
		if Carries(p, r) {
			return s.GroundOf(p, r.Side), true
		}
	}
	return Ground{}, false
}

// Carries reports whether a runner stands on a platform.
func Carries(p archetypes.Platform, r archetypes.Runner) bool {
	box := r.Box()
	surface, ok := p.Face(r.Side)
	return ok && !p.Fallen && p.Left() < box.Max.X && box.Min.X < p.Right() && math.Abs(r.Side.Base(box)-surface) < 1
}

// GroundOf follows a face of a platform through those that join it, as far as it carries the runner.
func (s *Scout) GroundOf(first archetypes.Platform, side level.Side) Ground {
	g := Ground{s.Ledge(first), first.Right()}
	g.Side = side
	g.Surface, _ = first.Face(side)
	for _, p := range archetypes.Platforms.In(s.World) {
		if p.Left() <= g.Right && p.Right() > g.Right && g.levelWith(p) && !p.Fallen && !s.givesWay(g) {
			g.Leave, g.Right = s.Ledge(p).Leave, p.Right()
		}
	}
	return g
}

func (g Ground) levelWith(p archetypes.Platform) bool {
	surface, ok := p.Face(g.Side)
	return ok && surface == g.Surface
}

func (g Ground) includes(p archetypes.Platform) bool {
	return p.Left() < g.Right && p.Right() > g.Left && g.levelWith(p)
}

// givesWay reports whether the ground falls before the runner is at its end.
func (s *Scout) givesWay(g Ground) bool { return g.Leave < s.When(g.Right) }

// Next returns what a runner who stands on the ground from a time on must get past first.
func (s *Scout) Next(g Ground, ready float64) (Demand, bool) {
	x := s.Where(ready)
	throw, thrown := s.nextThrow(g, x)
	before := min(s.View, g.Right)
	if thrown {
		before = throw.x
	}
	h, ok := s.nextHazard(g, x, before)
	switch {
	case ok:
		return s.past(g, h), true
	case thrown:
		return s.thrown(g, throw, ready)
	}
	return s.WayOff(g, ready)
}

func (s *Scout) nextHazard(g Ground, x, before float64) (nearest archetypes.Hazard, ok bool) {
	for _, h := range archetypes.Hazards.In(s.World) {
		if h.Side == g.Side && h.Surface == g.Surface && h.Position.X+h.Size.X > x && h.Position.X < before {
			nearest, before = h, h.Position.X
		}
	}
	return nearest, nearest.ID != 0
}

// past returns the way past a hazard. Walkers with no room to land between them are stomped in one chain.
func (s *Scout) past(g Ground, h archetypes.Hazard) Demand {
	d := Demand{ID: h.ID, Last: h.ID, X: h.Position.X, To: g}
	jump, chain := reach.JumpArc(s.Tuning), s.Chain()
	for h.Stompable {
		walker, _ := archetypes.Patrollers.Find(s.World, h.ID)
		chain, d.Last = s.Stomp(chain, walker), h.ID
		landing := s.Where(s.When(h.Position.X) + jump.AirTime())
		next, ok := s.nextHazard(g, h.Position.X+h.Size.X, min(landing, g.Right))
		if !ok || !next.Stompable || next.Position.X <= h.Position.X {
			break
		}
		h = next
	}
	if d.Last != d.ID {
		d.Window, d.Rise = chain.Window, max(jump.Apex(), h.Size.Y+chain.Arc.Apex())
		return d
	}
	d.Window = things.Of(s.World, h.ID).Past(s.Model, s.World, h)
	if d.Move == chain.Move {
		d.Rise = jump.Apex()
	}
	return d
}

// Passes reports whether a demand leaves the promised window, with nothing in the way.
func (s *Scout) Passes(g Ground, d Demand, ready float64) bool {
	return s.Fair(d.Window, ready) && s.clear(g, d, ready)
}

// Through follows both the careful way and the greedy way from some ground to a platform.
// If each passes, it returns the time by which the runner surely stands there. Sparks have no
// say in it, so a course is the same whichever are collected.
func (s Scout) Through(from Ground, ready float64, goal archetypes.Platform) (float64, bool) {
	s.View, s.ignoresSparks = goal.Left()+1, true
	latest := ready
	for _, greedy := range [...]bool{false, true} {
		s.Greedy = greedy
		g, at, forked := from, ready, false
		for !g.includes(goal) {
			d, ok := s.Next(g, at)
			if !ok || !s.Passes(g, d, at) {
				return 0, false
			}
			g, at, forked = d.To, d.Ready, forked || d.Fork
		}
		latest = max(latest, at)
		if !forked {
			break
		}
	}
	return latest, true
}
