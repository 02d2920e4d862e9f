package runner

import (
	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Hurt kills a runner who touches a hazard, unless it comes down on one that
// can be stomped. A shield is spent instead, and shatters all that it touches in that tick.
var Hurt = sim.System{Name: "Hurt", Run: hurt}

// Hurtbox returns the part of a runner's body that hazards can hurt.
func Hurtbox(t *tuning.Tuning, body num.Box) num.Box {
	return body.Inset(body.Size().Scale(t.Grace.HurtMargin))
}

func hurt(w *sim.World) {
	r := archetypes.RunnerOf(w)
	shielded := r.Shielded
	for _, h := range archetypes.Hazards.In(w) {
		box := h.Box()
		if box.Min.X >= r.Position.X+r.Size.X || box.Max.X <= r.Previous.X {
			continue
		}
		// Swept back over the tick, so that no speed skips a thin hazard.
		hurtbox := Hurtbox(w.Tuning, r.Box())
		hurtbox.Min.X -= r.Position.X - r.Previous.X
		switch {
		case h.Stompable && stomps(r, box):
			stomp(w, r, h)
		case h.Round && !hurtbox.Nearest(box.Centre()).Sub(box.Centre()).Within(num.Half(h.Size.X)):
		case !hurtbox.Overlaps(box):
		case shielded:
			shatter(w, r, h)
		default:
			kill(w, r, h.Cause)
		}
	}
}

// stomps reports whether the runner came down on the upper half of a box. It
// may have fallen all the way to the ground in the same tick.
func stomps(r *archetypes.Runner, box num.Box) bool {
	before := r.Side.Base(num.BoxAt(r.Previous.Vec, r.Size.Vec))
	return r.Box().Overlaps(box) && r.Side.Base(r.Box()) < before && before >= r.Side.Y(box.Centre().Y)
}

func stomp(w *sim.World, r *archetypes.Runner, h archetypes.Hazard) {
	w.Remove(h.ID)
	loseFooting(r)
	r.Flipping = false
	setFallSpeed(r, -num.Mul(w.Tuning.Jump.Velocity, w.Tuning.Walker.Bounce))
	w.Emit(sim.Event{Kind: events.Stomped, At: h.Box().Centre(), Size: h.Size.X, ID: h.ID, By: r.ID, Player: true})
}

func shatter(w *sim.World, r *archetypes.Runner, h archetypes.Hazard) {
	w.Remove(h.ID)
	r.Shielded = false
	w.Emit(sim.Event{Kind: events.Shattered, At: h.Box().Nearest(r.Box().Centre()), Size: h.Size.X, ID: h.ID, By: r.ID, Player: true})
}
