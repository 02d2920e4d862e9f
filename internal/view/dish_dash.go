package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

const (
	dashTime    = 0.35 // s for which a dash shows in the cell's shape and trail
	refusalTime = 0.45 // s
)

// dashing falls from 1 to 0 after a player's dash. It follows from the world, so it is right after a rewind.
func dashing(w *sim.World, p archetypes.PlayerCell) float64 {
	if p.Cooldown == 0 {
		return 0
	}
	return fading(sim.Seconds(sim.Ticks(w.Tuning.Dash.Cooldown)-p.Cooldown), 0, dashTime)
}

// trail leaves a wake behind a player who swims, and a streak as wide as itself behind one who dashes.
func (e *effects) trail(w *sim.World, p archetypes.PlayerCell, now float64) {
	colour := seatColours[p.Seat%len(seatColours)]
	if dash := dashing(w, p); dash > 0 {
		for _, back := range [...]float64{1, 0.5} { // ticks
			at := p.Position.Sub(p.Velocity.Scale(back * sim.Dt))
			e.add(particle{from: at, size: p.R * (0.5 + 0.5*dash), born: now, life: 0.32, colour: colour.faded(0.3 * dash)})
		}
	}
	if back := p.Held.Direction().Scale(-1); back != (num.Vec{}) && w.Tick%2 == 0 {
		e.burst(1, 0.5, particle{from: p.Position.Add(back.Scale(p.R)), velocity: back.Scale(90), size: 2.5 + p.R/9, born: now, life: 0.6, colour: colour.faded(0.6)})
	}
}

// kick is the ring and the spray with which a dash begins.
func (e *effects) kick(p archetypes.PlayerCell, at num.Vec, now float64) {
	colour, back := seatColours[p.Seat%len(seatColours)], p.Velocity.WithLen(-1)
	e.add(particle{shape: ripple, from: at, size: p.R + 34, born: now, life: 0.35, colour: colour})
	e.burst(12, 0.7, particle{shape: spark, from: at.Add(back.Scale(p.R)), velocity: back.Scale(520), size: 3.5, born: now, life: 0.35, colour: colour})
}

// pop is the splash of a cell that has met a thorn. A player's shakes the picture.
func (e *effects) pop(w *sim.World, event sim.Event, now float64) {
	colour := e.players.judge(event.ID, event.Size).colour
	if p, ok := archetypes.PlayerCells.Find(w, event.ID); ok {
		colour, e.shattered = seatColours[p.Seat%len(seatColours)], now
	}
	e.add(particle{shape: ripple, from: event.At, size: 1.6*event.Size + 40, born: now, life: 0.5, colour: colour})
	e.burst(18, math.Pi, particle{shape: spark, from: event.At, velocity: num.V(300+6*event.Size, 0), size: 5, born: now, life: 0.5, colour: colour})
	e.burst(12, math.Pi, particle{shape: shard, from: event.At, velocity: num.V(200+5*event.Size, 0), size: 9, born: now, life: 0.6, colour: bladeColour})
}

// drawDashGauge closes an arc round a player until it can dash again. At a press that is refused, the arc
// shudders, or a broken ring shows the size that the player must grow to.
func (f *frame) drawDashGauge(p archetypes.PlayerCell, at num.Vec) {
	tuned, seat := &f.world.Tuning.Dash, p.Seat%len(seatColours)
	refused := fading(f.now, f.effects.refused[seat], refusalTime)
	width := max(2, f.pixels(1.5)) * (1 + refused)
	colour := seatColours[seat].towards(ink.towards(white, f.water.night), min(1, 2*refused))
	at.X += 3 * refused * math.Sin(60*f.ambient)
	switch {
	case p.R < tuned.LeastRadius && refused > 0:
		for dash := range 8 {
			from := float64(dash) * math.Pi / 4
			f.arc(at, tuned.LeastRadius+4+10*refused*refused, from, from+0.3, width/1.5, colour.faded(min(1, 3*refused)))
		}
	case p.Cooldown > 0:
		ready := 1 - float64(p.Cooldown)/float64(max(p.Cooldown, sim.Ticks(tuned.Cooldown)))
		f.arc(at, p.R+7, -math.Pi/2, 2*math.Pi*ready-math.Pi/2, width, colour)
	}
}

// shed shows a fresh scrap as a piece of whoever lost it: drawn out, and at first in a player's colour.
func (f *frame) shed(l *look, r *archetypes.Rival) {
	fresh := min(1, sim.Seconds(int(r.Fresh))/max(f.world.Tuning.Scrap.Grace, sim.Dt))
	l.face(r.Velocity.Vec)
	l.stretch = 0.35 * fresh * fresh
	if parent, ok := archetypes.PlayerCells.Find(f.world, sim.ID(r.Parent)); ok && l.spikes == 0 {
		l.colour = l.colour.towards(seatColours[parent.Seat%len(seatColours)], min(1, 2*fresh))
	}
}
