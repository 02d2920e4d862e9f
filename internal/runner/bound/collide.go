package bound

import (
	"math"

	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// collide splits a crowd by each platform in turn, as [runner.Collide] would, and passes on the parts that live.
func (p *proof) collide(c crowd, platforms []*platform, hazards []*hazard) {
	for i, ground := range platforms {
		level := span{ground.enter, ground.leave + num.Mul(c.rate, sim.Dt)} // with it, at some moment of the tick
		sunk := span{math.Inf(-1), ground.surface + runner.Touching}
		fallen := c.cracked == ground && c.age > p.crumbleTicks
		if fallen || !c.when.meets(level.grown(slack)) || !p.baseOn(ground.side, &c, c.feet).meets(sunk.grown(feetSlack)) {
			continue
		}
		if ground.crumbles && c.cracked != nil && c.cracked.order > ground.order { // they may have cracked this one too
			level.hi = min(level.hi, ground.enter+sim.Seconds(p.crumbleTicks))
		}
		next := func(part crowd) { p.collide(part, platforms[i+1:], hazards) }
		c.outside(level, p.baseOn(ground.side, &c, sunk), next)
		p.meet(c, ground, next)
		return
	}
	if !c.grounded {
		c.feet = c.feet.from(-p.height(&c) - feetSlack) // the rest have fallen out of the world
	}
	if !c.feet.empty() {
		p.hurt(c, hazards, false)
	}
}

// meet passes on those who have sunk into a platform's surface, and not into its wall.
func (p *proof) meet(c crowd, ground *platform, next func(crowd)) {
	c.when = c.when.within(span{ground.enter, ground.leave + num.Mul(c.rate, sim.Dt)}.grown(slack))
	crossed := p.baseOn(ground.side, &c, c.was).hi >= ground.surface-runner.Touching-feetSlack
	nudged := p.baseOn(ground.side, &c, c.feet).hi >= ground.surface-p.Tuning.Grace.Nudge-feetSlack
	if !crossed && !nudged {
		return
	}
	ranOff := c
	ranOff.when = c.when.from(ground.leave - slack)
	if !ranOff.when.empty() {
		next(ranOff)
	}
	c.when = c.when.upTo(ground.leave + slack)
	if c.when.empty() {
		return
	}
	c.feet = p.baseOn(ground.side, &c, span{ground.surface, ground.surface})
	away := c.rise
	if ground.side != c.side {
		away = -away
	}
	if away > 0 {
		next(c) // nudged on their way past the corner
		return
	}
	c.rise = 0
	if ground.side == c.side {
		c.grounded = true
		if ground.crumbles && (c.cracked == nil || ground.order > c.cracked.order) {
			c.cracked, c.age = ground, 1
		}
	}
	next(c)
}

// outside passes on the parts of the crowd that may be outside a range of times and of heights of the feet.
func (c crowd) outside(when, feet span, next func(crowd)) {
	when, feet = when.grown(-slack), feet.grown(-feetSlack)
	if !c.when.meets(when) || !c.feet.meets(feet) {
		next(c)
		return
	}
	part := func(when, feet span) {
		if when.empty() || feet.empty() {
			return
		}
		some := c
		some.when, some.feet = when, feet
		next(some)
	}
	part(c.when.upTo(when.lo), c.feet)
	part(c.when.from(when.hi), c.feet)
	part(c.when.within(when), c.feet.upTo(feet.lo))
	part(c.when.within(when), c.feet.from(feet.hi))
}

// cramped returns a range that holds all the crowd's times at which a beam or the far side may keep it from standing.
func (p *proof) cramped(c *crowd) span {
	found := span{math.Inf(1), math.Inf(-1)}
	add := func(when span) {
		when = c.when.within(when.grown(slack))
		if !when.empty() {
			found = span{min(found.lo, when.lo), max(found.hi, when.hi)}
		}
	}
	near, body := p.near(c.when), span{c.feet.lo, c.feet.hi + p.height(c)}
	for _, h := range near.hazards {
		if h.blocks && body.meets(elevations(c.side, h.sweep).grown(feetSlack)) {
			add(h.when)
		}
	}
	for _, ground := range near.platforms {
		if ground.side != c.side && p.baseOn(ground.side, c, c.feet).lo < ground.surface+feetSlack {
			add(span{ground.enter, ground.leave})
		}
	}
	return found
}
