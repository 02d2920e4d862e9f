package bound

import (
	"math"

	"tunecade/internal/num"
	"tunecade/systems/runner"
)

// collide splits a crowd by each face of a platform in turn, as [runner.Collide] would, and passes on the parts that live.
func (p *proof) collide(c crowd, platforms []*platform, near *stretch) {
	for i, ground := range platforms {
		level, maybe := p.passing(&c, ground.when)
		sunk := span{math.Inf(-1), ground.surface + runner.Touching}
		if !c.when.meets(maybe) || !c.baseOn(ground.side, c.feet).meets(sunk.grown(feetSlack)) {
			continue
		}
		was, through := c.baseOn(ground.side, c.was), ground.thickness+c.height()
		middle := ground.surface - num.Half(through) // beyond which a slab's other face is the nearer
		if was.hi < middle-feetSlack || c.age == fallen && c.cracked.order == ground.order {
			continue
		}
		if ground.crumbles && c.cracked != nil && c.cracked.order > ground.order { // they may have cracked this one too
			level.hi = min(level.hi, level.lo+p.soonestFall)
		}
		if was.lo < ground.surface-runner.Touching+feetSlack {
			sunk.lo = ground.surface - through // they may go by the end of a slab
		}
		next := func(part crowd) { p.collide(part, platforms[i+1:], near) }
		if was.lo < middle+feetSlack {
			next(c)
		} else {
			c.outside(level, c.baseOn(ground.side, sunk), next)
		}
		c.when = c.when.within(maybe)
		p.meet(c, ground, next)
		return
	}
	if !c.grounded {
		c.feet = c.feet.from(-c.height() - feetSlack) // the rest have fallen out of the world
	}
	if !c.feet.empty() {
		p.spring(c, near.springs, near)
	}
}

// meet passes on those who have sunk into a platform's surface, and not into its wall.
func (p *proof) meet(c crowd, ground *platform, next func(crowd)) {
	crossed := c.baseOn(ground.side, c.was).hi >= ground.surface-runner.Touching-feetSlack
	nudged := c.baseOn(ground.side, c.feet).hi >= ground.surface-c.rules.Grace.Nudge-feetSlack
	if !crossed && !nudged {
		return
	}
	ranOff := c
	ranOff.when = c.when.from(ground.when.hi - slack)
	if !ranOff.when.empty() {
		next(ranOff)
	}
	c.when = c.when.upTo(ground.when.hi + slack)
	if c.when.empty() {
		return
	}
	c.feet = c.baseOn(ground.side, only(ground.surface))
	away := c.rise
	if ground.side != c.side {
		away = away.takenFrom(0)
	}
	if away.hi > 0 {
		next(c) // nudged on their way past the corner
	}
	if away.lo > 0 {
		return
	}
	c.rise = only(0)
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

// cramped returns a range that holds all the crowd's times at which a beam or terrain overhead may keep it from standing.
func (p *proof) cramped(c *crowd) span {
	found := span{math.Inf(1), math.Inf(-1)}
	add := func(when span) {
		when = c.when.within(p.beside(c, when).grown(slack))
		if !when.empty() {
			found = found.and(when)
		}
	}
	near, body := p.near(c.when), span{c.feet.lo, c.feet.hi + c.height()}
	for _, h := range near.hazards {
		if h.blocks && body.meets(elevations(c.side, h.sweep).grown(feetSlack)) {
			add(h.when)
		}
	}
	for _, ground := range near.platforms {
		inside := span{ground.surface - ground.thickness - c.height(), ground.surface}
		if ground.side != c.side && c.baseOn(ground.side, c.feet).meets(inside.grown(feetSlack)) {
			add(ground.when)
		}
	}
	return found
}
