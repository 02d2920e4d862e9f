package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A touch is the latest time that the runner set off a kind of thing, and which one.
type touch struct {
	id sim.ID
	at float64 // s
}

// A threat is where a hazard was last seen.
type threat struct {
	id  sim.ID
	box num.Box
}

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
		case events.Collected:
			e.collected = now
			ring.size, ring.life, ring.colour = 34, 0.3, gold
			e.add(ring)
			sparks.velocity, sparks.size, sparks.life, sparks.colour = num.V(300, 0), 4, 0.35, gold
			e.burst(7, math.Pi, sparks)
		case events.Shielded:
			e.shielded = now
			ring.from, ring.velocity, ring.size = centre, num.V(r.Velocity.X, 0), 130
			e.add(ring)
		case events.Shattered:
			e.shatter(event.ID, r, now)
		case events.Sprung:
			e.sprung, e.jumped = touch{event.ID, now}, now
			sparks.velocity = num.V(0, 900*up)
			e.burst(12, 0.45, sparks)
		case events.Ported:
			e.ported = touch{event.ID, now}
			ring.size, ring.colour = 120, portalColours[r.Side]
			e.add(ring)
			sparks.velocity, sparks.colour = num.V(0, -800*up), ring.colour
			e.burst(16, 0.5, sparks)
		case events.Checked:
			e.checked = touch{event.ID, now}
			ring.size, ring.colour, sparks.colour = 140, secured, secured
			e.add(ring)
			e.burst(18, math.Pi, sparks)
		case events.Died:
			ring.from, ring.size, ring.colour, sparks.from = centre, 150, white, centre
			e.add(ring)
			e.burst(22, math.Pi, sparks)
			e.burst(14, math.Pi, particle{from: centre, velocity: num.V(330, 0), size: 9, born: now, life: 0.8, colour: cream})
		case events.Won:
			e.celebrate(centre, now)
		}
	}
	e.threats = e.threats[:0]
	if r.Shielded {
		for _, h := range archetypes.Hazards.In(w) {
			e.threats = append(e.threats, threat{h.ID, h.Box()})
		}
	}
}

// shatter bursts the shield, and the hazard that it met, into shards.
func (e *effects) shatter(hazard sim.ID, r archetypes.Runner, now float64) {
	e.shattered = now
	centre := r.Box().Centre()
	e.add(particle{shape: ripple, from: centre, size: 170, born: now, life: 0.45, colour: white})
	piece := particle{shape: shard, size: 11, fall: 1100 * r.Side.Down(), born: now, life: 0.7, colour: cyan}
	for angle := 0.0; angle < 2*math.Pi; angle += 0.35 {
		piece.from, piece.velocity = centre.Add(polar(angle, 45)), polar(angle, 480).Add(num.V(r.Velocity.X, 0))
		e.burst(1, 0.2, piece)
	}
	for _, t := range e.threats {
		if t.id != hazard {
			continue
		}
		farthest := t.box.Nearest(centre.Add(num.V(400, 0))).X // of a long row, the part that is in sight
		for i := range 30 {
			piece.from = num.V(e.between(max(t.box.Min.X, centre.X-200), farthest), e.between(t.box.Min.Y, t.box.Max.Y))
			piece.velocity, piece.size, piece.colour = num.V(520, -300*r.Side.Down()), 14, [3]tint{danger, steel, danger.towards(ink, 0.45)}[i%3]
			e.burst(1, 1.1, piece)
		}
	}
}
