package viewport

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/ui"
)

// cropped is as much of the world's view as fills r, between two ticks.
// A course keeps its left end, where the runner is; a dish drifts after its first player.
func (v *Viewport) cropped(u *ui.UI, r ui.Rect, fraction float64) *components.Camera {
	const drift = 2.0 // 1/s
	w := v.world
	camera := *w.Camera
	if !w.Over() {
		camera.Centre = camera.Centre.Sub(camera.Moved.Scale(1 - fraction))
	}
	size := ui.Point{X: r.W, Y: r.H}.Scale(min(camera.Size.X/r.W, camera.Size.Y/r.H))
	spare := (camera.Size.X - size.X) / 2
	if _, ok := archetypes.Courses.First(w); ok {
		v.pan = -spare
	} else if player, ok := archetypes.PlayerCells.First(w); ok {
		goal := max(-spare, min(player.Position.X-camera.Centre.X, spare))
		v.pan += (goal - v.pan) * min(1, drift*u.Elapsed())
	}
	camera.Centre.X, camera.Size = camera.Centre.X+v.pan, size
	return &camera
}
