package bound

import (
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/things"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

// A fixture is a spring or a portal.
type fixture struct {
	side   level.Side
	box    num.Box
	when   span    // the runner is level with it
	launch float64 // px/s, of a spring that has its own
}

// spring launches those who may tread on each spring in turn, as [runner.Spring] would, and passes on those who may not.
func (p *proof) spring(c crowd, springs []*fixture, near *stretch) {
	for i, s := range springs {
		surely, maybe := p.passing(&c, s.when)
		pad := s.side.Base(s.box)
		lowest := pad - c.rules.Grace.Nudge - runner.Touching // from which the feet can come to it
		down := span{math.Inf(-1), pad + runner.Touching}
		if s.side != c.side || c.rise.lo > 0 || c.was.hi < lowest-feetSlack || !c.when.meets(maybe) || !c.feet.meets(down.grown(feetSlack)) {
			continue
		}
		launched := c
		launched.when, launched.feet, launched.rise = c.when.within(maybe), only(pad), only(s.launch)
		if s.launch == 0 {
			launched.rise = only(c.rules.Spring.Velocity)
		}
		launched.loseFooting()
		launched.jumping, launched.bounced = false, true
		p.hurt(launched, near.hazards, near)
		if c.rise.hi <= 0 && c.was.lo > lowest+feetSlack {
			c.outside(surely, down, func(part crowd) { p.spring(part, springs[i+1:], near) })
			return
		}
	}
	p.hurt(c, near.hazards, near)
}

// portal turns over those who may touch each portal, the farthest first, as [runner.Portal] would.
func (p *proof) portal(c crowd, portals []*fixture) {
	for i, gate := range slices.Backward(portals) {
		surely, maybe := p.passing(&c, gate.when)
		feet := elevations(c.side, gate.box)
		feet.lo -= c.height()
		through := c
		through.when, through.feet = c.when.within(maybe), c.feet.within(feet.grown(feetSlack))
		if through.when.empty() || through.feet.empty() {
			continue
		}
		if gate.side == c.side {
			p.survive(through)
		} else {
			through.loseFooting()
			p.pose(through, p.turnOver)
		}
		c.outside(surely, feet, func(part crowd) { p.portal(part, portals[:i]) })
		return
	}
	p.survive(c)
}

// turnOver ends the tick of a crowd that a portal has turned. Runners come through one in thousands of ways,
// so they are gathered into coarser ranges.
func (p *proof) turnOver(c crowd) {
	const feetGrain, riseGrain = 12, 60 // px, px/s
	c.feet = c.baseOn(c.side.Other(), c.feet).outTo(feetGrain)
	c.side, c.rise = c.side.Other(), c.rise.takenFrom(0).outTo(riseGrain)
	c.jumping, c.bounced = false, true
	p.survive(c)
}

// FirstShield returns the least x at which a runner could have a shield on a course, or +Inf.
func FirstShield(l *level.Level, t *tuning.Tuning) float64 {
	return firstShield(l, reignsOf(l, reach.Model{Tuning: t}))
}

func firstShield(l *level.Level, reigns []*reign) float64 {
	needed, width := math.MaxInt, 0.0
	for _, r := range reigns {
		if r.Spark.Shield > 0 {
			needed = min(needed, r.Spark.Shield)
		}
		width = max(width, r.Runner.Width)
	}
	for _, t := range runner.InOrderMet(l) {
		if t.Kind != things.Spark.Name {
			continue
		}
		needed--
		if needed == 0 {
			return t.X - width
		}
	}
	return math.Inf(1)
}
