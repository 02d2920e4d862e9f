package view

import (
	"math"
	"math/rand/v2"
	"slices"

	"tunecade/internal/num"
)

// maxParticles bounds the cost of effects, however much happens in one tick.
const maxParticles = 1500

type particleShape uint8

const (
	puff   particleShape = iota // a disc that shrinks away
	spark                       // a dash along its path
	streak                      // a still line, as long as its velocity, that thins away
	ripple                      // a ring that widens and thins
	shard                       // a tumbling triangle that shrinks away
)

// A particle is never stepped: where it is follows from its age.
type particle struct {
	shape    particleShape
	from     num.Vec
	velocity num.Vec // px/s, slowing to a stop by the end of its life
	fall     float64 // px/s²
	size     float64 // px
	born     float64 // s
	life     float64 // s
	colour   tint
}

// particles have their own random numbers, and so cannot disturb a run.
type particles struct {
	live   []particle
	random *rand.Rand
}

func (p *particles) between(low, high float64) float64 { return low + (high-low)*p.random.Float64() }

func (p *particles) add(one particle) {
	if len(p.live) < maxParticles {
		p.live = append(p.live, one)
	}
}

// burst throws varied copies of a model, within spread radians of its velocity.
func (p *particles) burst(count int, spread float64, model particle) {
	for range count {
		one := model
		one.velocity = turn(model.velocity, polar(p.between(-spread, spread), p.between(0.35, 1)))
		one.size *= p.between(0.6, 1.1)
		one.life *= p.between(0.6, 1.1)
		p.add(one)
	}
}

func (p *particles) expire(now float64) {
	p.live = slices.DeleteFunc(p.live, func(one particle) bool { return now >= one.born+one.life })
}

func (f *frame) drawParticles() {
	if f.ReducedMotion {
		return
	}
	for i := range f.effects.live {
		one := &f.effects.live[i]
		age := f.now - one.born
		spent := age / one.life
		if spent < 0 || spent >= 1 {
			continue
		}
		at := f.nearest(one.from.Add(one.velocity.Scale(age * (1 - spent/2))).Add(num.V(0, one.fall*age*age/2)))
		switch one.shape {
		case puff:
			f.disc(at, one.size*math.Sqrt(1-spent), one.colour.faded(1-spent*spent))
		case spark:
			f.line(at, at.Sub(one.velocity.Scale(0.04*(1-spent))), one.size*(1-spent), one.colour)
		case streak:
			f.line(one.from, one.from.Add(one.velocity), one.size*(1-spent)*(1-spent), one.colour.towards(white, 0.45*(1-spent)))
		case shard:
			tip := polar(one.size*(40+age), one.size*(1-spent*spent))
			f.band(at.Add(tip), at.Add(tip), one.colour, at.Add(turn(tip, polar(2.3, 0.7))), at.Add(turn(tip, polar(-2, 0.8))), one.colour)
		case ripple:
			left := 1 - spent
			f.ring(at, one.size*(1-left*left*left), 1+min(one.size/8, 9)*left, one.colour.faded(left))
		}
	}
}
