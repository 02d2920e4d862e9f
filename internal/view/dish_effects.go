package view

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A swallowedCell is an absorbed cell, still seen flowing into its eater.
type swallowedCell struct {
	look
	id, eater sim.ID
	offset    num.Vec // from the eater's centre
	radius    float64
	born      float64 // s
}

const (
	swallowedCellLife = 0.42 // s
	maxSwallowedCells = 200
)

// followDish leaves a wake behind the players, and answers the events that the camera can see.
func (e *effects) followDish(w *sim.World, dish *components.Dish, now float64) {
	torus := dish.Torus
	for _, p := range archetypes.PlayerCells.In(w) {
		e.trail(w, p, now)
	}
	for _, event := range w.Events {
		away := torus.Between(torus.Wrap(w.Camera.Centre), event.At)
		if math.Abs(away.X) > w.Camera.Size.X/2+event.Size || math.Abs(away.Y) > w.Camera.Size.Y/2+event.Size {
			continue
		}
		ring := particle{shape: ripple, from: event.At, size: event.Size + 26, born: now, life: 0.45}
		switch event.Kind {
		case events.Absorbed:
			e.swallow(w, torus, event, now)
		case events.Enraged:
			ring.colour = enragedColour.faded(0.7)
			e.add(ring)
		case events.Dashed:
			if p, ok := archetypes.PlayerCells.Find(w, event.ID); ok {
				e.kick(p, event.At, now)
			}
		case events.Refused:
			if p, ok := archetypes.PlayerCells.Find(w, event.ID); ok {
				e.refused[p.Seat%len(e.refused)] = now
			}
		case events.Burst:
			e.pop(w, event, now)
		case events.Died:
			dust := ink.towards(white, e.water.night)
			ring.size, ring.colour, ring.life = event.Size+150, dust, 0.7
			e.add(ring)
			e.burst(36, math.Pi, particle{from: event.At, velocity: num.V(300, 0), size: 4 + event.Size/5, born: now, life: 1.2, colour: dust})
		case events.Began:
			e.swallowed = e.swallowed[:0]
			if e.water != (water{}) {
				e.began, e.oldWater = now, e.water
			}
		}
	}
	if w.Over() || slices.ContainsFunc(w.Events, func(event sim.Event) bool { return event.Kind == events.Cleared }) {
		for _, p := range archetypes.PlayerCells.In(w) {
			e.celebrate(p.Position.Vec, now)
		}
	}
	e.players, e.water = measurePlayers(w, e.players), waterOf(w, dish)
}

func (e *effects) swallow(w *sim.World, torus num.Torus, event sim.Event, now float64) {
	eater, ok := archetypes.Cells.Find(w, event.By)
	if !ok || len(e.swallowed) == maxSwallowedCells {
		return
	}
	m := swallowedCell{e.players.judge(event.ID, event.Size), event.ID, event.By, torus.Between(eater.Position.Vec, event.At), event.Size, now}
	m.face(m.offset)
	e.swallowed = append(e.swallowed, m)
	if event.Player {
		e.burst(8, 1.3, particle{from: event.At, velocity: m.heading.Scale(170), size: 3.5, born: now, life: 0.5, colour: m.colour})
	}
}

func (e *effects) digest(now float64) {
	e.swallowed = slices.DeleteFunc(e.swallowed, func(m swallowedCell) bool { return now >= m.born+swallowedCellLife })
}

// drawMorsels draws each as a drop that is sucked long and thin through its eater's membrane.
func (f *frame) drawMorsels() {
	for _, m := range f.effects.swallowed {
		eater, ok := archetypes.Cells.Find(f.world, m.eater)
		if !ok {
			continue
		}
		gone := 1 - fading(f.now, m.born, swallowedCellLife)
		centre := f.behind(eater.Position.Vec, eater.Velocity)
		m.stretch, m.opacity = 0.7*math.Sin(math.Pi*gone), 1-gone*gone*gone
		f.drawCell(m.id, centre.Add(m.offset.Scale(1-0.85*ease(gone))), m.radius*(1-0.8*gone), &m.look)
	}
}
