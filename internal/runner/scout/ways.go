package scout

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// A throw is a spring or a portal: it takes whoever runs into it off the ground.
type throw struct {
	id    sim.ID
	x     float64
	speed float64    // px/s, away from the ground
	side  level.Side // that the runner then falls to
}

func (s *Scout) nextThrow(g Ground, x float64) (nearest throw, ok bool) {
	nearest.x = min(s.View, g.Right)
	for _, p := range archetypes.Springs.In(s.World) {
		if p.Side == g.Side && p.Surface == g.Surface && p.Position.X+p.Size.X > x && p.Position.X < nearest.x {
			nearest = throw{p.ID, p.Position.X, cmp.Or(p.Launch, s.Tuning.Spring.Velocity), g.Side}
		}
	}
	for _, p := range archetypes.Portals.In(s.World) {
		path := g.Side.Box(x, g.Surface, num.V(nearest.x-x, s.Tuning.Runner.Height))
		if p.Side != g.Side && components.Box(p.Position, p.Size).Overlaps(path) {
			nearest = throw{p.ID, p.Position.X, 0, p.Side}
		}
	}
	return nearest, nearest.id != 0
}

// thrown finds where a throw lands the runner.
func (s *Scout) thrown(g Ground, by throw, ready float64) (Demand, bool) {
	from := g.Ledge
	from.Leave = s.When(by.x - s.Tuning.Runner.Width)
	if from.Leave+sim.Dt > g.Leave {
		return s.WayOff(g, ready)
	}
	d := Demand{ID: by.id, Last: by.id, X: by.x, Rise: reach.Arc{Velocity: by.speed, Gravity: s.Tuning.Jump.Gravity}.Apex()}
	for _, p := range archetypes.Platforms.In(s.World) {
		to, ok := s.landing(p, by.side, by.x)
		if !ok {
			continue
		}
		d.Window = s.Coast(from, to, by.speed)
		if s.lands(g, &d, p, by.side, ready) {
			return d, true
		}
	}
	return Demand{}, false
}

// landing returns a face of a platform, if it is in view and goes on beyond x.
func (s *Scout) landing(p archetypes.Platform, side level.Side, x float64) (reach.Ledge, bool) {
	surface, ok := p.Face(side)
	return reach.Ledge{Side: side, Surface: surface, Left: p.Left()}, ok && !p.Fallen && p.Right() > x && p.Left() <= s.View
}

// lands completes a demand that leads to a platform, and reports whether it passes and ends there.
func (s *Scout) lands(g Ground, d *Demand, p archetypes.Platform, side level.Side, ready float64) bool {
	if !s.Fair(d.Window, ready) {
		return false
	}
	d.To = s.GroundOf(p, side)
	// What ends beyond the view may go on.
	return (d.Ready < d.To.Leave || d.To.Right > s.View) && s.clear(g, *d, ready)
}

// The kinds of way off the end of the ground.
const (
	drop = iota
	jump
	flip
)

func (s *Scout) leave(g Ground, kind int, platform sim.ID, to reach.Ledge) Demand {
	d := Demand{ID: platform, Last: platform, X: to.Left}
	switch kind {
	case drop:
		d.Window = s.Coast(g.Ledge, to, 0)
	case jump:
		d.Window, d.Rise = s.Crossing(g.Ledge, to), reach.JumpArc(s.Tuning).Apex()
	default:
		d.Window = s.Crossing(g.Ledge, to)
	}
	return d
}

// WayOff chooses how to leave the end of the ground: by running off it, a jump or a flip, each to the first
// platform that it passes to. If none passes, it returns the longest window, which may be shut.
func (s *Scout) WayOff(g Ground, ready float64) (best Demand, ok bool) {
	var (
		edge   = s.Where(g.Leave)
		passed bool
		taken  [3]bool // by kind of way
	)
	for _, p := range archetypes.Platforms.In(s.World) {
		if p.Right() <= edge || g.includes(p) {
			continue
		}
		for kind, side := range [...]level.Side{drop: g.Side, jump: g.Side, flip: g.Side.Other()} {
			to, seen := s.landing(p, side, edge)
			if !seen || taken[kind] || kind == drop && (to.Surface >= g.Surface || to.Left > g.Right || s.givesWay(g)) {
				continue
			}
			d := s.leave(g, kind, p.ID, to)
			if !s.lands(g, &d, p, side, ready) {
				if !passed && kind != drop && (!ok || d.Length() > best.Length()) {
					best, ok = d, true
				}
				continue
			}
			if !passed || s.prefers(d, best) {
				best = d
			}
			best.Fork = passed
			taken[kind], passed, ok = true, true, true
			break
		}
	}
	return best, ok
}

// prefers goes by the sparks that lie on each way's ground, and then by the windows.
func (s *Scout) prefers(a, b Demand) bool {
	richer := 0
	if !s.ignoresSparks {
		richer = s.sparksOn(a.To) - s.sparksOn(b.To)
	}
	bolder := richer > 0 || richer == 0 && a.Length() < b.Length()
	return bolder == s.Greedy
}

func (s *Scout) sparksOn(g Ground) (sparks int) {
	path := g.Side.Box(g.Left, g.Surface, num.V(min(g.Right, s.View)-g.Left, s.Tuning.Runner.Height))
	for _, spark := range archetypes.Sparks.In(s.World) {
		if spark.Box().Overlaps(path) {
			sparks++
		}
	}
	return sparks
}
