package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// Checkpoint notes the latest checkpoint that the runner has passed alive. To go on from it is to start late, at its time.
var Checkpoint = sim.System{Name: "Checkpoint", Run: checkpoint}

func checkpoint(w *sim.World) {
	r := archetypes.RunnerOf(w)
	for _, c := range archetypes.Checkpoints.In(w) {
		if c.Passed || r.Position.X < c.Position.X || w.Over() {
			continue
		}
		c.Passed = true
		courseOf(w).Secured = max(0, c.Position.X-planOf(w).first.X)
		w.Emit(sim.Event{Kind: events.Checked, At: components.Box(c.Position, c.Size).Centre(), Size: c.Size.Y, ID: c.ID, By: r.ID, Player: true})
	}
}

// ResumeAt returns the late start that stands the runner on the latest checkpoint, or 0 if none has been passed.
func ResumeAt(w *sim.World) (start float64) {
	return reach.Model{Tuning: w.Tuning}.When(courseOf(w).Secured)
}

// checkpointAt returns the checkpoint that a late start lands on, give or take rounding.
func (plan *coursePlan) checkpointAt(x float64) (*level.Thing, bool) {
	const rounding = 0.01 // px
	for _, t := range plan.scenery {
		if t.Kind == things.Checkpoint.Name && math.Abs(t.X-x) < rounding {
			return t, true
		}
	}
	return nil, false
}
