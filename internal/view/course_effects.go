package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// followRunner leaves dust and trails behind the runner, and answers the events of a course.
func (e *effects) followRunner(w *sim.World, r archetypes.Runner, now float64) {
	up := -r.Side.Down()
	dust := particle{from: r.Feet(), velocity: num.V(-40, 55*up), size: 5, born: now, life: 0.45, colour: cream.faded(0.7)}
	centre, step := r.Box().Centre(), r.Position.Sub(r.Previous.Vec)
	switch {
	case r.Flipping || r.Diving:
		trail := particle{shape: streak, from: centre.Sub(step), velocity: step.Scale(-1), size: 24, born: now, life: 0.5, colour: rgb(0x00b4ff)}
		e.add(trail)
		e.burst(1, math.Pi, particle{from: trail.from, velocity: num.V(170, 0), size: 3.5, born: now, life: 0.6, colour: white})
	case r.Sliding:
		e.burst(1, 0.5, dust)
		e.burst(1, 0.5, particle{shape: spark, from: r.Feet(), velocity: num.V(-260, 190*up), size: 3, born: now, life: 0.25, colour: amber})
	case r.Grounded && w.Tick%5 == 0:
		e.burst(1, 0.5, dust)
	}
	if r.Sprinting && w.Tick%2 == 0 {
		from := centre.Add(num.V(-r.Size.X/2, e.between(-0.5, 0.5)*r.Size.Y))
		e.add(particle{shape: streak, from: from, velocity: num.V(-55, 0), size: 2.5, born: now, life: 0.22, colour: white})
	}

	for _, event := range w.Events {
		dust.from = event.At
		ring := particle{shape: ripple, from: event.At, size: 60, born: now, life: 0.4, colour: cyan}
		sparks := particle{shape: spark, from: event.At, velocity: num.V(620, 0), size: 5, born: now, life: 0.5, colour: amber}
		switch event.Kind {
		case events.Jumped:
			e.jumped = now
			dust.velocity, dust.size = num.V(-90, 70*up), 8
			e.burst(7, 0.9, dust)
		case events.Landed:
			e.landed = now
			for _, way := range sides {
				dust.velocity, dust.size = num.V(way*min(90+event.Size/5, 380), 45*up), 9
				e.burst(6, 0.25, dust)
			}
		case events.Flipped:
			e.add(ring)
		case events.Cracked:
			e.burst(14, 1.2, particle{from: r.Feet(), velocity: num.V(0, 380*up), fall: -1300 * up, size: 5, born: now, life: 0.6, colour: sandstone})
		case events.Signalled:
			ring.colour = amber
			e.add(ring)
		case events.Stomped:
			ring.colour = white
			e.add(ring)
			e.burst(10, math.Pi, sparks)
			e.burst(14, 1.3, particle{from: event.At, velocity: num.V(0, 520*up), fall: -1600 * up, size: 7, born: now, life: 0.7, colour: danger})
		case events.Died:
			ring.from, ring.size, ring.colour, sparks.from = centre, 150, white, centre
			e.add(ring)
			e.burst(22, math.Pi, sparks)
			e.burst(14, math.Pi, particle{from: centre, velocity: num.V(330, 0), size: 9, born: now, life: 0.8, colour: cream})
		case events.Won:
			e.celebrate(centre, now)
		}
	}
}
