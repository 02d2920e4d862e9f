package runner

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Slide keeps the runner low while duck is held on the ground, for a moment
// after a tap, and for as long as there is no room to stand.
var Slide = system("Slide", slide)

func slide(w *sim.World, r *archetypes.Runner) {
	r.Slide = max(0, r.Slide-1)
	if !r.Grounded {
		r.Slide = 0
	} else if r.Held.Has(components.Duck) && !r.Sliding {
		r.Slide = sim.Ticks(w.Tuning.Runner.SlideTime)
		announce(w, r, events.Slid, r.Velocity.X)
	}
	pose(w, r)
}

// pose gives the body the size for standing or sliding, keeping the feet in place.
func pose(w *sim.World, r *archetypes.Runner) {
	body := &w.Tuning.Runner
	size, feet := num.V(body.Width, body.Height), r.Side.Base(r.Box())
	r.Sliding = r.Slide > 0 || r.Grounded && r.Held.Has(components.Duck) ||
		r.Sliding && blocked(w, r, r.Side.Box(r.Position.X, feet, size))
	if r.Sliding {
		size.Y = num.Mul(size.Y, body.SlideHeight)
	}
	if size != r.Size.Vec {
		r.Position.Vec, r.Size.Vec = r.Side.Box(r.Position.X, feet, size).Min, size
	}
}

// blocked reports whether a beam or the far side's terrain is in the way of standing.
func blocked(w *sim.World, r *archetypes.Runner, standing num.Box) bool {
	for _, h := range archetypes.Hazards.In(w) {
		if h.Overhangs && h.Box().Overlaps(standing) {
			return true
		}
	}
	for _, p := range archetypes.Platforms.In(w) {
		if p.Side != r.Side && !p.Fallen && components.Box(p.Position, p.Size).Overlaps(standing) {
			return true
		}
	}
	return false
}
