package bound

import (
	"math"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// hurt splits a crowd by each hazard in turn, as runner.Hurt would, and passes on the parts that may live.
func (p *proof) hurt(c crowd, hazards []*hazard, near *stretch) {
	for i, h := range hazards {
		body := span{c.feet.lo, c.feet.hi + c.height()}
		_, swept := p.passing(&c, h.when)
		if c.stomped == h || !c.when.meets(swept) || !body.meets(elevations(c.side, h.sweep).grown(feetSlack)) {
			continue
		}
		next := func(part crowd) { p.hurt(part, hazards[i+1:], near) }
		if h.stompable {
			p.stomp(c, h, hazards[i+1:], near)
		}
		if h.stompable && c.stomped != nil && h.when.lo <= c.stomped.when.hi+p.broader+slack {
			next(c) // they may have stomped this one earlier
			return
		}
		when, feet := p.deadly(&c, h)
		c.outside(when.upTo(p.shield), feet, next)
		return
	}
	p.portal(c, near.portals)
}

// deadly returns the times and heights of the feet at which a hazard surely touches the hurtbox.
func (p *proof) deadly(c *crowd, h *hazard) (when, feet span) {
	t, corners := c.rules, p.corners(h, c.tick)
	core := num.Box{Min: corners.Max, Max: corners.Min.Add(h.size)} // covered wherever it is; perhaps inside out
	height := c.height()
	margin := num.V(t.Runner.Width, height).Scale(t.Grace.HurtMargin)
	across := elevations(c.side, core)
	feet = span{across.lo - height + margin.Y, across.hi - margin.Y}
	if h.round {
		// The blade is narrowest for the runner who is farthest from its centre.
		radius := num.Half(h.size.X)
		centres := elevations(c.side, num.BoxAt(corners.Min.Add(num.V(radius, radius)), corners.Size()))
		far := max(0, c.feet.hi+margin.Y-centres.lo, centres.hi-(c.feet.lo+height-margin.Y)) + feetSlack
		if far >= radius {
			return span{1, 0}, feet
		}
		inset := radius - math.Sqrt(num.Mul(radius, radius)-num.Mul(far, far))
		core.Min.X, core.Max.X = core.Min.X+inset, core.Max.X-inset
		feet = c.feet.grown(1)
	}
	return span{p.model.When(core.Min.X - t.Runner.Width + margin.X), p.model.When(core.Max.X-margin.X) + c.step.lo}, feet
}

// stomp bounces those who may have come down on a walker.
func (p *proof) stomp(c crowd, h *hazard, rest []*hazard, near *stretch) {
	corners, across := p.corners(h, c.tick), elevations(c.side, h.sweep)
	c.when = c.when.within(p.beside(&c, p.levelWith(corners.Min.X, corners.Max.X+h.size.X)).grown(slack))
	c.feet = c.feet.upTo(across.hi + feetSlack)
	cameDown := c.feet.lo < c.was.hi && c.was.hi >= num.Half(across.lo+across.hi)-feetSlack
	if c.when.empty() || c.feet.empty() || !cameDown {
		return
	}
	c.loseFooting()
	c.stomped, c.bounced = h, true
	h.allClear = p.walkersEnd
	c.rise = only(num.Mul(c.rules.Jump.Velocity, c.rules.Walker.Bounce))
	p.hurt(c, rest, near)
}

// elevations returns the range that a box covers, measured from a side.
func elevations(side level.Side, box num.Box) span { return span{side.Base(box), side.Top(box)} }
