package systems

import (
	"tunecade/archetypes"
	"tunecade/internal/sim"
)

// Finish wins a course that has a finish line.
var Finish = runnerSystem("Finish", finish)

func finish(w *sim.World, r archetypes.Runner) {
	if line := courseOf(w).Finish; line != 0 && r.Position.X >= line {
		win(w, r.ID, r.Feet())
	}
}
