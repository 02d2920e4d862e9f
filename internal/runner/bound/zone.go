package bound

import (
	"math"
	"slices"
	"sort"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

// A reign is a part of the course throughout which the same values are in force.
type reign struct {
	*tuning.Tuning
	when  span
	paced bool // its pace is not the run's own, which the clock keeps to
}

// reignsOf divides a course at the edges of its zones.
func reignsOf(l *level.Level, model reach.Model) (reigns []*reign) {
	w, edges := sim.NewWorld(0, model.Tuning, nil, nil), []float64(nil)
	for _, t := range runner.InOrderMet(l) {
		if t.Kind == things.Zone.Name {
			things.Place(w, *t)
			edges = append(edges, t.X, t.Right())
		}
	}
	slices.Sort(edges)
	reigns = append(reigns, &reign{Tuning: model.Tuning, when: span{math.Inf(-1), math.Inf(1)}})
	for _, x := range slices.Compact(edges) {
		t, begins := runner.TuningAt(w, x), model.When(x)
		reigns[len(reigns)-1].when.hi = begins
		reigns = append(reigns, &reign{t, span{begins, math.Inf(1)}, !slices.Equal(t.Pace.Minimum, model.Tuning.Pace.Minimum)})
	}
	return reigns
}

// keepsTime reports whether ticks, the clock and patrols go together here as they do outside any zone.
func (r *reign) keepsTime(own *tuning.Tuning) bool {
	return !r.paced && r.Pace.Sprint == own.Pace.Sprint && r.Saw.Speed == own.Saw.Speed && r.Walker.Speed == own.Walker.Speed
}

// reignsAt returns those that may be in force at some times.
func (c *course) reignsAt(when span) []*reign {
	first := sort.Search(len(c.reigns), func(i int) bool { return c.reigns[i].when.hi >= when.lo-slack })
	end := first + 1
	for end < len(c.reigns) && c.reigns[end].when.lo <= when.hi+slack {
		end++
	}
	return c.reigns[first:end]
}

// begin starts a tick, for each part of a crowd under the values that are in force where it is.
func (p *proof) begin(c crowd, tick func(crowd)) {
	if c.rules != nil && c.rules.when.lo < c.when.lo-slack && c.when.hi+slack < c.rules.when.hi { // as in most ticks
		tick(c)
		return
	}
	all := c.when
	for _, c.rules = range p.reignsAt(all) {
		c.when = all.within(c.rules.when.grown(slack))
		if !c.when.empty() {
			tick(c)
		}
	}
}

// advance moves a crowd along the course for a tick, as [runner.Pace] would.
func (p *proof) advance(c *crowd) {
	seconds := sim.Dt
	if c.sprinting {
		seconds = num.Mul(c.rules.Pace.Sprint, sim.Dt)
	}
	if !c.rules.paced {
		c.when, c.step = c.when.plus(seconds), span{seconds, seconds}
		return
	}
	from := c.when
	pace := rangeOf(c.rules.Pace.Minimum, span{from.lo, from.hi + seconds})
	least, most := num.Mul(pace.lo, seconds), num.Mul(pace.hi, seconds) // px
	own := p.Tuning.Pace.Minimum
	c.when = span{own.Until(from.lo, least), own.Until(from.hi, most)}
	clock := rangeOf(own, span{from.lo, c.when.hi}) // px/s
	c.step = span{least / clock.hi, most / clock.lo}
}

// beside returns the times at which a crowd is level with a thing, from those for a runner of the usual width.
func (p *proof) beside(c *crowd, usual span) span {
	if wider := c.rules.Runner.Width - p.Tuning.Runner.Width; wider != 0 {
		usual.lo = p.Tuning.Pace.Minimum.Until(usual.lo, -wider)
	}
	return usual
}

// passing returns the times at the end of a tick at some moment of which a crowd surely was, and may have been, level with a thing.
func (p *proof) passing(c *crowd, usual span) (surely, maybe span) {
	when := p.beside(c, usual)
	return span{when.lo, when.hi + c.step.lo}, span{when.lo - slack, when.hi + c.step.hi + slack}
}
