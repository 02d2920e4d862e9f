package runner

import (
	"cmp"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// Slide keeps the runner low while duck is held on the ground, for a moment after a tap, and for
// as long as there is no room to stand. One press lasts no longer than runner.slide_limit.
var Slide = sim.System{Name: "Slide", Run: slide}

func slide(w *sim.World) {
	r := archetypes.RunnerOf(w)
	tuned := &w.Tuning.Runner
	r.Slide = max(0, r.Slide-1)
	if !r.Held.Has(components.Duck) {
		r.Slid = 0
	}
	if !r.Grounded {
		r.Slide = 0
	} else if !r.Sliding && ducks(w, r) {
		r.Slide = sim.Ticks(min(tuned.SlideTime, cmp.Or(tuned.SlideLimit, tuned.SlideTime)))
		announce(w, r, events.Slid, r.Velocity.X)
	}
	pose(w, r)
	if r.Sliding && r.Held.Has(components.Duck) {
		r.Slid = min(r.Slid+1, reach.TicksCovering(tuned.SlideLimit))
	}
}

// ducks reports whether holding duck keeps the runner low.
func ducks(w *sim.World, r *archetypes.Runner) bool {
	if !r.Grounded || !r.Held.Has(components.Duck) {
		return false
	}
	limit := w.Tuning.Runner.SlideLimit
	return limit == 0 || r.Slid < reach.TicksCovering(limit) || r.Sliding && underHazard(w, r)
}

// underHazard reports whether any hazard, even one that flies, is where a standing runner would be.
func underHazard(w *sim.World, r *archetypes.Runner) bool {
	return slices.ContainsFunc(archetypes.Hazards.In(w), func(h archetypes.Hazard) bool { return h.Box().Overlaps(standing(w, r)) })
}

// standing returns the body at its full height.
func standing(w *sim.World, r *archetypes.Runner) num.Box {
	return r.Side.Box(r.Position.X, r.Side.Base(r.Box()), num.V(w.Tuning.Runner.Width, w.Tuning.Runner.Height))
}

// pose gives the body the size for standing or sliding, keeping the feet in place.
func pose(w *sim.World, r *archetypes.Runner) {
	body := &w.Tuning.Runner
	size, feet := num.V(body.Width, body.Height), r.Side.Base(r.Box())
	r.Sliding = r.Slide > 0 || ducks(w, r) || r.Sliding && blocked(w, r)
	if r.Sliding {
		size.Y = num.Mul(size.Y, body.SlideHeight)
	}
	if size != r.Size.Vec {
		r.Position.Vec, r.Size.Vec = r.Side.Box(r.Position.X, feet, size).Min, size
	}
}

// blocked reports whether a beam or terrain overhead is in the way of standing.
func blocked(w *sim.World, r *archetypes.Runner) bool {
	body := standing(w, r)
	for _, h := range archetypes.Hazards.In(w) {
		if h.Overhangs && h.Box().Overlaps(body) {
			return true
		}
	}
	for _, p := range archetypes.Platforms.In(w) {
		overhead := p.Side != r.Side
		if p.IsSlab() {
			overhead = r.Side.Base(p.Box()) > r.Side.Base(body)
		}
		if overhead && !p.Fallen && p.Box().Overlaps(body) {
			return true
		}
	}
	return false
}
