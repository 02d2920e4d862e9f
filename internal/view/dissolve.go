package view

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A lastSeen is a rival as it was last seen.
type lastSeen struct {
	look
	id     sim.ID
	at     num.Vec
	radius float64
}

const (
	dissolveTime = 0.6 // s
	maxRemnants  = 400 // remembering a larger crowd on every tick would cost more than the effect is worth
)

// rememberRivals keeps the rivals in mind, since the tick that clears a level takes them out of the world.
func (e *effects) rememberRivals(w *sim.World, paused bool) {
	if paused {
		e.rivals = slices.DeleteFunc(e.rivals, func(r lastSeen) bool {
			return slices.ContainsFunc(e.swallowed, func(m swallowedCell) bool { return m.id == r.id })
		})
		return
	}
	e.rivals = e.rivals[:0]
	if rivals := archetypes.Rivals.In(w); len(rivals) <= maxRemnants {
		for _, r := range rivals {
			l := e.players.judge(r.ID, r.R)
			if minded, ok := archetypes.MindedRivals.Find(w, r.ID); ok {
				l.think(minded)
			}
			e.rivals = append(e.rivals, lastSeen{l, r.ID, r.Position.Vec, r.R})
		}
	}
}

// drawRemnants swells and fades the rivals that were left when the level was cleared.
func (f *frame) drawRemnants() {
	left := fading(f.now, f.effects.cleared, dissolveTime)
	if left == 0 {
		return
	}
	for _, r := range f.effects.rivals {
		r.opacity = left * left
		f.drawCell(r.id, r.at, r.radius*(1+0.3*ease(1-left)), &r.look)
	}
}
