package runner

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// FollowRunner keeps the runner in view, and pulls back as the pace rises so
// that everything is seen for camera.lookahead before it is met.
var FollowRunner = sim.System{Name: "FollowRunner", Run: follow}

func follow(w *sim.World) {
	r := archetypes.RunnerOf(w)
	tuned, camera := &w.Tuning.Camera, w.Camera
	ahead := r.Size.X + w.Tuning.Pace.Minimum.Area(w.Run.Clock, w.Run.Clock+tuned.Lookahead)
	width := max(level.ViewWidth, ahead/(1-tuned.Behind))
	centre := num.V(r.Position.X+num.Mul(width, 0.5-tuned.Behind), level.ViewHeight/2)
	camera.Centre, camera.Moved = centre, centre.Sub(camera.Centre)
	camera.Size = num.V(width, num.Mul(width, float64(level.ViewHeight)/level.ViewWidth))
}

// horizon returns the x up to which the course must exist: a little beyond the view.
func horizon(w *sim.World) float64 { return w.Camera.Centre.X + num.Mul(w.Camera.Size.X, 0.75) }
