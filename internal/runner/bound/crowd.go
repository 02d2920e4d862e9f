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
	step span // how far that ran in this tick
	feet span // elevation on their own side, px
	was  span // the same, before this tick's movement
	rise span // px/s away from that side: to the very bit as in a real run, until a portal
	tick int

	rules   *reign // in force for this tick
	side    level.Side
	footing int // ticks for which a jump or flip still works

	grounded, jumping, diving, sprinting bool
	low                                  bool // they are sliding
	bounced                              bool // a dive, a walker, a spring or a portal has sent them on a new flight in this tick

	cracked *platform // the farthest crumbling platform that they have touched
	age     int       // ticks since they first did, or [fallen]
	stomped *hazard   // the walker that they stomped last
}

const fallen = -1

// carryOn plays a tick of a resting crowd in which it does not leave the ground by choice.
func (p *proof) carryOn(c crowd) {
	if !c.grounded {
		p.begin(c, p.fly)
		return
	}
	c.footing = p.footingAt(c.when)
	for _, c.sprinting = range [...]bool{false, true} {
		p.begin(c, func(c crowd) { p.pose(c, p.move) })
	}
}

// takeOff plays every jump and flip of a crowd that stands.
func (p *proof) takeOff(c crowd) {
	for _, c.sprinting = range [...]bool{false, true} {
		p.begin(c, p.launch)
	}
}

// footingAt returns the most that leaving the ground can give at these times.
func (p *proof) footingAt(when span) int {
	most := 0.0
	for _, r := range p.reignsAt(span{when.lo - p.margin, when.hi}) {
		most = max(most, rangeOf(r.Grace.Coyote, when).hi)
	}
	return 1 + reach.TicksWithin(most)
}

// fly plays a tick in the air, with every choice of buttons. A buffered press does nothing that a later one would not.
func (p *proof) fly(c crowd) {
	if c.footing > 0 {
		p.launch(c)
	}
	c.jumping = c.jumping && c.rise.hi > 0
	p.pose(c, p.moveOrDive)
	if c.jumping {
		c.jumping = false
		c.rise = only(num.Mul(c.rise.hi, c.rules.Jump.Cut))
		p.pose(c, p.move)
	}
}

func (p *proof) launch(c crowd) {
	c.loseFooting()
	jump := c
	jump.jumping, jump.rise = true, only(c.rules.Jump.Velocity)
	p.pose(jump, p.moveOrDive)
	p.pose(c, p.flip)
}

func (c *crowd) loseFooting() { c.footing, c.grounded, c.diving = 0, false, false }

func (p *proof) flip(c crowd) {
	c.feet = c.baseOn(c.side.Other(), c.feet)
	c.side, c.rise = c.side.Other(), only(-c.rules.Jump.FlipPush)
	p.pose(c, p.moveOrDive)
}

// pose lets the crowd stand up, and also slide: on the ground, for as long as it likes, or if it was sliding and may have no room to stand.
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
	if dive := -c.rules.Jump.Dive; !c.diving && c.rise.hi > dive {
		c.footing, c.rise = 0, span{min(c.rise.lo, dive), dive}
		c.diving, c.bounced = true, true
		p.move(c)
	}
}

// move carries the crowd through the rest of a tick, once its buttons have had their say.
func (p *proof) move(c crowd) {
	p.noteMove()
	if p.open() {
		return
	}
	c.tick++
	p.advance(&c)
	c.was = c.feet
	if !c.grounded {
		gravity := c.rules.Jump.Gravity
		drop := reach.Drop(gravity, sim.Dt)
		c.feet = span{c.feet.lo + (num.Mul(c.rise.lo, sim.Dt) - drop), c.feet.hi + (num.Mul(c.rise.hi, sim.Dt) - drop)}
		c.rise = c.rise.plus(-num.Mul(gravity, sim.Dt))
	}
	if c.cracked != nil && c.age != fallen {
		c.age++
		if c.age > reach.TicksCovering(c.rules.Crumble.Delay) {
			c.age = fallen
		}
	}
	c.grounded, c.footing = false, max(0, c.footing-1)
	p.settle(c)
}

// settle sets a crowd that has moved against the course.
func (p *proof) settle(c crowd) {
	if c.when.hi-c.when.lo > widest+sim.Dt { // a zone's pace has spread it too far for [proof.near]
		behind := c
		behind.when.hi = num.Half(c.when.lo + c.when.hi)
		c.when.lo = behind.when.hi
		p.settle(behind)
		p.settle(c)
		return
	}
	near := p.near(c.when)
	p.Budget -= 1 + near.size()
	p.collide(c, near.platforms, near)
}

// survive ends the tick of a crowd that has come through it.
func (p *proof) survive(c crowd) {
	p.alive = max(p.alive, c.when.hi)
	if c.grounded || c.bounced {
		p.rest(c)
	} else {
		p.begin(c, p.fly)
	}
}

func (c *crowd) height() float64 {
	if c.low {
		return num.Mul(c.rules.Runner.Height, c.rules.Runner.SlideHeight)
	}
	return c.rules.Runner.Height
}

// baseOn turns elevations of the crowd's feet into those of its edge nearest a side. It is its own inverse.
func (c *crowd) baseOn(side level.Side, feet span) span {
	if side == c.side {
		return feet
	}
	return feet.takenFrom(level.ViewHeight - c.height())
}
