package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// SetUpCourse stands a runner on the world's level, or on generated terrain,
// where it would be after start seconds at the minimum pace.
func SetUpCourse(w *sim.World, start float64) {
	w.Run.Clock = start
	if w.Level == nil {
		startGenerated(w)
	} else {
		startAuthored(w)
	}
	course := courseOf(w)
	course.Met = hazardsKnownAt(w.Tuning, start)
	course.Phrases = components.Phrases{Random: w.Random.Branch(), Began: w.Run.Clock}
	w.Run.Score = w.Tuning.Pace.Minimum.Area(0, w.Run.Clock) / PixelsPerMetre
	follow(w)
	w.Camera.Moved = num.Vec{}
	feedLevel(w)
	spawnTerrain(w)
}

func courseOf(w *sim.World) *components.Course { return archetypes.Courses.In(w)[0].Course }

func startGenerated(w *sim.World) {
	terrain := &w.Tuning.Terrain
	surface := num.Mul(terrain.Block, float64((terrain.MinHeight+terrain.MaxHeight)/2))
	r := archetypes.SpawnRunner(w, w.Tuning.Pace.Minimum.Area(0, w.Run.Clock), surface, level.Floor)
	course := archetypes.SpawnCourse(w)
	course.Ready = w.Run.Clock + terrain.ClearStart

	// The ground reaches back out of the view.
	follow(w)
	left := math.Floor(w.Camera.Box().Min.X - terrain.Block)
	p := archetypes.SpawnPlatform(w, level.Thing{X: left, Height: surface})
	widen(w, p, reach.Of(w, r).Where(course.Ready))
}

// startAuthored starts on the first platform or, for a late start, on a checkpoint that is
// just there, or else on the nearest platform that the runner would not yet have passed.
func startAuthored(w *sim.World) {
	plan := planOf(w)
	ground, x := plan.first, plan.first.X
	if w.Run.Clock > 0 {
		model := reach.Model{Tuning: w.Tuning, X: x}
		x, ground = model.Where(w.Run.Clock), plan.last
		for _, t := range plan.things {
			if t.IsPlatform() && t.Right() > x {
				ground = *t
				break
			}
		}
		if c, ok := plan.checkpointAt(x); ok {
			x, ground = c.X, level.Thing{X: c.X, Width: w.Tuning.Runner.Width, Height: c.Elevation, Side: c.Side}
		}
		x = max(ground.X, min(x, ground.Right()-w.Tuning.Runner.Width))
		w.Run.Clock = model.When(x)
	}
	archetypes.SpawnRunner(w, x, ground.Height, ground.Side)
	archetypes.SpawnCourse(w).Finish = w.Level.Finish
}
