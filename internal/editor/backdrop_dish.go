package editor

import (
	"fmt"

	"tunecade/internal/num"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// dishBackdrop shows a whole dish, with an arrow for each cell's drift.
type dishBackdrop struct{ *levelScreen }

func (s dishBackdrop) opening() (box num.Box, leastZoom float64) { return s.workspace.Extent(), 0.004 }

func (dishBackdrop) drawn(visible num.Box) num.Box { return visible }

func (dishBackdrop) focus(at num.Vec) num.Vec { return at }

func (dishBackdrop) place(at num.Vec) string { return fmt.Sprintf("x %.0f · y %.0f", at.X, at.Y) }

// pieces breaks the line at the seam.
func (s dishBackdrop) pieces(line view.Path) (paths []view.Path) {
	from, dish, points := 0, s.workspace.Dish(), line.Points
	for i := 1; i < len(points); i++ {
		if dish.Between(points[i-1], points[i]) != points[i].Sub(points[i-1]) {
			paths = append(paths, view.Path{Points: points[from:i], Colour: line.Colour, Dotted: line.Dotted})
			from = i
		}
	}
	line.Points = points[from:]
	return append(paths, line)
}

func (dishBackdrop) overview(*ui.UI, *ui.Rect) {}

func (dishBackdrop) lead() (command, news string) {
	return "Make this player 1", "The other player is now player 1"
}

func (s dishBackdrop) drawGuides(u *ui.UI, _ ui.Rect) {
	s.drawGrid(u, num.Box{Max: num.Vec(s.workspace.Dish())}, ui.Backdrop.Alpha(0.09), func(y, _ float64) float64 { return y })
	s.drawVelocities(u)
}

// drawVelocities shows where each cell in view will drift in a second, while there are few enough to tell apart.
func (s dishBackdrop) drawVelocities(u *ui.UI) {
	const most, barb = 150, 6
	shapes, visible := s.workspace.Shapes(), s.camera.Visible()
	var moving []int
	for i := range shapes {
		if t := &s.workspace.Level().Things[i]; (t.VX != 0 || t.VY != 0) && shapes[i].Overlaps(visible) {
			moving = append(moving, i)
			if len(moving) > most {
				return
			}
		}
	}
	for _, i := range moving {
		t := &s.workspace.Level().Things[i]
		way := num.V(t.VX, t.VY)
		rim := shapes[i].Centre().Add(way.WithLen(t.Radius))
		tip, back := s.camera.ToWindow(rim.Add(way)), way.WithLen(-barb)
		across := num.V(back.Y, -back.X).Scale(0.6)
		u.Line(1.5, ui.Backdrop.Alpha(0.55), s.camera.ToWindow(rim), tip, tip.Add(back).Add(across), tip, tip.Add(back).Sub(across))
	}
}
