package reach

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Hurdle returns the window for jumping over something that stands still.
func (m Model) Hurdle(left, right, height float64) Window {
	t := m.Tuning
	arc := JumpArc(t)
	up, down, ok := arc.Above(max(0, height-num.Mul(t.Runner.Height, t.Grace.HurtMargin)))
	if !ok {
		return shut
	}
	enter, exit := m.overlap(left, right)
	return Window{components.Jump, exit - down, enter - up, enter, max(exit, enter+arc.AirTime()) + settle}
}

// overlap returns when the hurtbox reaches left, and when it is clear of right.
// The hurtbox is swept, so it trails by a tick.
func (m Model) overlap(left, right float64) (enter, exit float64) {
	width := m.Tuning.Runner.Width
	margin := num.Mul(width, m.Tuning.Grace.HurtMargin)
	return m.When(left - width + margin), m.When(right-margin) + sim.Dt
}

// Patroller returns the window for jumping something that walks along the ground. It is taken
// to be met as early as can be and to walk away, which is the longest that it can stay in the runner's path.
func (m Model) Patroller(p archetypes.Patroller, speed float64) Window {
	t := m.Tuning
	enter, exit := m.overlap(p.From.X, p.To.X+p.Size.X)
	closing := t.Pace.Minimum.Lowest(enter, exit) - speed
	if closing <= 0 {
		return shut
	}
	inPath := min(exit-enter, (p.Size.X+t.Runner.Width)/closing+sim.Dt)
	w := m.Hurdle(p.From.X, p.From.X, p.Size.Y)
	_, cleared := m.overlap(p.From.X, p.From.X)
	w.Open += enter + inPath - cleared

	arc := JumpArc(t)
	_, bounce, _ := BounceArc(t).Above(-p.Size.Y)
	w.Ready = exit + max(arc.AirTime(), bounce) + settle
	return w
}

// Overhang returns the window for sliding under something that stands still.
func (m Model) Overhang(h archetypes.Hazard) Window {
	t, box := m.Tuning, h.Box()
	if h.Side.Base(box)-h.Surface <= t.Runner.Height*t.Runner.SlideHeight*(1-t.Grace.HurtMargin) {
		return shut
	}
	return m.slide(m.overlap(box.Min.X, box.Max.X))
}

// Swoop returns the window for sliding under a flyer, which never swoops lower
// than a slide.
func (m Model) Swoop(f archetypes.Flyer) Window {
	t := m.Tuning
	front := f.Position.X - t.Runner.Width
	sets := m.Clock
	if f.Phase != components.Swooping {
		sets = max(sets, m.When(front)-t.Flyer.Swoop-sim.Dt)
	}
	apart, met := sets, m.When(front)
	for range 10 { // bisect to within 2 ms
		middle := num.Half(apart + met)
		if m.Where(middle) < front-num.Mul(cmp.Or(f.Speed, t.Flyer.Speed), middle-sets) {
			apart = middle
		} else {
			met = middle
		}
	}
	return m.slide(apart, m.When(f.Position.X+f.Size.X)+sim.Dt)
}

// slide returns the window for a slide that is held from enter to exit. It can begin at any time
// before, so long as it has not run out by then: under a hazard it goes on.
func (m Model) slide(enter, exit float64) Window {
	open := m.Clock
	if limit := m.Tuning.Runner.SlideLimit; limit > 0 {
		open = max(open, enter-limit+settle)
	}
	return Window{components.Duck, open, enter - sim.Dt, enter, exit + settle}
}
