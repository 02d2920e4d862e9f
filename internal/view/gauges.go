package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// drawShield is a bubble round the body. Until it is charged, it is a row of beads that goes further round with each spark.
func (f *frame) drawShield(r archetypes.Runner, p pose) {
	const mostBeads = 20
	centre := p.feet.Sub(num.V(0, r.Side.Down()*r.Size.Y/2))
	radius := r.Size.Len()/2 + 11
	if r.Shielded {
		radius *= 1 + 0.5*math.Pow(fading(f.now, f.effects.shielded, 0.25), 2) + 0.025*math.Sin(f.ambient*9)
		f.disc(centre, radius, cyan.faded(0.14))
		f.capsule(centre, centre, radius-4, radius-10, 8, cyan.faded(0.4))
		f.ring(centre, radius, 6, ink.faded(0.8))
		f.ring(centre, radius, 3.2, cyan)
		f.arc(centre, radius-9, -1.3, -0.6, 3, white)
		return
	}
	needed := f.world.Tuning.Spark.Shield
	if r.Charge == 0 || needed == 0 || f.world.Over() {
		return
	}
	beads, fresh := min(needed, mostBeads), fading(f.now, f.effects.collected, 1.2)
	for i := range beads {
		at := centre.Add(polar(2*math.Pi*float64(i)/float64(beads)-math.Pi/2, radius))
		if i*needed >= r.Charge*beads {
			f.disc(at, 1.5, white.faded(0.6*fresh))
			continue
		}
		f.disc(at, 4+1.3*fresh, ink.faded(0.6+0.3*fresh))
		f.disc(at, 2.7+1.3*fresh, cyan)
	}
}

// slideLeft returns the share of the longest slide that a runner has left; 0 if it is not sliding, or slides have no limit.
func slideLeft(w *sim.World, r archetypes.Runner) float64 {
	if !r.Sliding {
		return 0
	}
	limit := sim.Ticks(runner.TuningAt(w, r.Position.X).Runner.SlideLimit)
	if limit == 0 {
		return 0
	}
	left := r.Slide
	if r.Held.Has(components.Duck) {
		left = max(left, limit-r.Slid)
	}
	return min(1, float64(left)/float64(limit))
}

// slideEnding is the share of a slide in which its end is plain to see.
const slideEnding = 0.35

// drawSlideGauge burns down under the runner, where no beam hides it.
func (f *frame) drawSlideGauge(r archetypes.Runner, p pose) {
	const length = 64 // px
	left := slideLeft(f.world, r)
	if left == 0 || f.world.Over() {
		return
	}
	start, colour := p.feet.Add(num.V(-length/2, 22*r.Side.Down())), white
	if left < slideEnding {
		colour = amber
	}
	f.inked(9, rgb(0x3b3560), start, start.Add(num.V(length, 0)))
	f.line(start, start.Add(num.V(length*left, 0)), 7, colour)
}
