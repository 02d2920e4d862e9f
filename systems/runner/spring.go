package runner

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Spring launches a runner who runs over a spring or comes down on one. Every launch starts from
// the spring's own elevation, so each spring has one arc.
var Spring = sim.System{Name: "Spring", Run: spring}

func spring(w *sim.World) {
	r := archetypes.RunnerOf(w)
	for _, s := range archetypes.Springs.In(w) {
		if !treadsOn(w, r, s) {
			continue
		}
		launch := cmp.Or(s.Launch, w.Tuning.Spring.Velocity)
		r.Position.Vec = r.Side.Box(r.Position.X, s.Surface, r.Size.Vec).Min
		loseFooting(r)
		r.Jumping, r.Flipping = false, false
		setFallSpeed(r, -launch)
		w.Emit(sim.Event{Kind: events.Sprung, At: r.Feet(), Size: launch, ID: s.ID, By: r.ID, Player: true})
	}
}

// treadsOn reports whether the feet came down to a spring's pad in this tick, or were on it.
func treadsOn(w *sim.World, r *archetypes.Runner, s archetypes.Spring) bool {
	if s.Position.X >= r.Position.X+r.Size.X || s.Position.X+s.Size.X <= r.Previous.X || s.Side != r.Side || fallSpeed(r) < 0 {
		return false
	}
	before := r.Side.Base(num.BoxAt(r.Previous.Vec, r.Size.Vec))
	return r.Side.Base(r.Box()) <= s.Surface+Touching && before >= s.Surface-w.Tuning.Grace.Nudge-Touching
}
