package bound

import (
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// A crowd is runners who are doing the same thing, in a range of places.
type crowd struct {
	when span // on the run's clock
	feet span // elevation on their own side, px
	was  span // the same, before this tick's movement
	tick int

	side    level.Side
	rise    float64 // px/s away from that side, to the very bit as in a real run
	rate    float64 // of the clock: 1, or pace.sprint
	footing int     // ticks for which a jump or flip still works

	grounded, jumping, diving bool
	low                       bool // they are sliding

	cracked *platform // the farthest crumbling platform that they have touched
	age     int       // ticks since they first did
	stomped *hazard   // the walker that they stomped last
}

// carryOn plays a tick of a resting crowd in which it does not leave the ground by choice.
func (p *proof) carryOn(c crowd) {
	if !c.grounded {
		p.fly(c)
		return
	}
	c.footing = p.footingAt(c.when)
	for _, c.rate = range p.rates {
		p.pose(c, p.move)
	}
}

// takeOff plays every jump and flip of a crowd that stands.
func (p *proof) takeOff(c crowd) {
	for _, c.rate = range p.rates {
		p.launch(c)
	}
}

// footingAt returns the most that leaving the ground can give at these times.
func (p *proof) footingAt(when span) int {
	curve := p.Tuning.Grace.Coyote
	most := max(curve.At(when.lo-slack), curve.At(when.hi+slack))
	for _, corner := range curve {
		if when.grown(slack).meets(span{corner.X, corner.X}) {
			most = max(most, corner.Y)
		}
	}
	return 1 + reach.TicksWithin(most)
}

// fly plays a tick in the air, with every choice of buttons. A buffered press does nothing that a later one would not.
func (p *proof) fly(c crowd) {
	if c.footing > 0 {
		p.launch(c)
	}
	c.jumping = c.jumping && c.rise > 0
	p.pose(c, p.moveOrDive)
	if c.jumping {
		c.jumping = false
		c.rise = num.Mul(c.rise, p.Tuning.Jump.Cut)
		p.pose(c, p.move)
	}
}

func (p *proof) launch(c crowd) {
	c.footing, c.grounded, c.diving = 0, false, false
	jump := c
	jump.jumping, jump.rise = true, p.Tuning.Jump.Velocity
	p.pose(jump, p.moveOrDive)
	p.pose(c, p.flip)
}

func (p *proof) flip(c crowd) {
	c.feet = p.baseOn(c.side.Other(), &c, c.feet)
	c.side, c.rise = c.side.Other(), -p.Tuning.Jump.FlipPush
	p.pose(c, p.moveOrDive)
}

// pose lets the crowd stand up, and also slide: on the ground, or if it was sliding and may have no room to stand.
func (p *proof) pose(c crowd, then func(crowd)) {
	wasLow := c.low
	c.low = false
	then(c)
	if !wasLow {
		return
	}
	if !c.grounded {
		c.when = p.cramped(&c)
	}
	c.low = true
	if !c.when.empty() {
		then(c)
	}
}

func (p *proof) moveOrDive(c crowd) {
	p.move(c)
	if !c.diving {
		c.diving, c.footing, c.rise = true, 0, min(c.rise, -p.Tuning.Jump.Dive)
		p.move(c)
	}
}

// move carries the crowd through the rest of a tick, once its buttons have had their say.
func (p *proof) move(c crowd) {
	if p.open() {
		return
	}
	c.tick++
	c.when = c.when.plus(num.Mul(c.rate, sim.Dt))
	c.was = c.feet
	if !c.grounded {
		gravity := p.Tuning.Jump.Gravity
		c.feet = c.feet.plus(num.Mul(c.rise, sim.Dt) - reach.Drop(gravity, sim.Dt))
		c.rise -= num.Mul(gravity, sim.Dt)
	}
	if c.cracked != nil {
		c.age = min(c.age+1, p.crumbleTicks+1)
	}
	c.grounded, c.footing = false, max(0, c.footing-1)
	near := p.near(c.when)
	p.Budget -= 1 + len(near.platforms) + len(near.hazards)
	p.collide(c, near.platforms, near.hazards)
}

// survive ends the tick of a crowd that has come through it.
func (p *proof) survive(c crowd, bounced bool) {
	p.alive = max(p.alive, c.when.hi)
	if c.grounded || bounced {
		p.rest(c)
	} else {
		p.fly(c)
	}
}

func (p *proof) height(c *crowd) float64 {
	if c.low {
		return p.Tuning.Runner.Height * p.Tuning.Runner.SlideHeight
	}
	return p.Tuning.Runner.Height
}

// baseOn turns elevations of the crowd's feet into those of its edge nearest a side. It is its own inverse.
func (p *proof) baseOn(side level.Side, c *crowd, feet span) span {
	if side == c.side {
		return feet
	}
	return feet.takenFrom(level.ViewHeight - p.height(c))
}
