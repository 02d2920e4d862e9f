package runner

import (
	"tunecade/archetypes"
	"tunecade/internal/sim"
	"tunecade/systems"
)

// Finish wins a course that has a finish line.
var Finish = system("Finish", finish)

func finish(w *sim.World, r *archetypes.Runner) {
	if line := courseOf(w).Finish; line != 0 && r.Position.X >= line {
		systems.Win(w, r.ID, r.Feet())
	}
}
