package runner

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// LayPhrase ends the last platform with one phrase, if it is fair, and returns the x at which the phrase ends.
func LayPhrase(w *sim.World, i int) (end float64, ok bool) {
	for _, last := range slices.Backward(archetypes.Platforms.In(w)) {
		g := generator{World: w, Course: courseOf(w), model: reach.Of(w, archetypes.Runners.In(w)[0]), last: last}
		ok = g.tryPhrase(i)
		return g.model.Where(g.Ready), ok
	}
	return 0, false
}
