package cellular

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// FollowCells shows the whole dish or, where that is larger than the view,
// follows the players and pulls back to keep both of two in sight.
var FollowCells = sim.System{Name: "FollowCells", Run: func(w *sim.World) {
	const ease = 0.2 // share of the way that the camera goes in a tick
	frameCells(w, ease)
}}

func frameCells(w *sim.World, ease float64) {
	players, torus, camera := archetypes.PlayerCells.In(w), dishOf(w).Torus, w.Camera
	camera.Moved = num.Vec{}
	whole := torus.X <= level.ViewWidth && torus.Y <= level.ViewHeight
	if len(players) == 0 || whole && camera.Size == num.Vec(torus) && camera.Centre == camera.Size.Scale(0.5) {
		return
	}
	first := players[0].Position.Vec
	apart := torus.Between(first, players[len(players)-1].Position.Vec)
	zoom := 1 + max(math.Abs(apart.X)/level.ViewWidth, math.Abs(apart.Y)/level.ViewHeight)
	size := num.V(level.ViewWidth, level.ViewHeight).Scale(zoom)
	focus := torus.Wrap(first.Add(apart.Scale(0.5)))
	if torus.X <= level.ViewWidth {
		focus.X = num.Half(torus.X)
	}
	if torus.Y <= level.ViewHeight {
		focus.Y = num.Half(torus.Y)
	}
	camera.Size = camera.Size.Lerp(num.V(min(size.X, torus.X), min(size.Y, torus.Y)), ease)
	camera.Moved = torus.Between(camera.Centre, focus).Scale(ease)
	camera.Centre = torus.Wrap(camera.Centre.Add(camera.Moved))
}
