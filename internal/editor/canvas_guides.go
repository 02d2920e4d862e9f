package editor

import (
	"math"

	"tunecade/internal/editor/model"
	"tunecade/internal/num"
	"tunecade/internal/things"
	"tunecade/internal/ui"
)

// rectOf is where a box of the world is shown, cut to just beyond the canvas so that it stays small however far in the zoom is.
func (s *levelScreen) rectOf(box num.Box) ui.Rect {
	limit := s.camera.Area.Inset(num.V(-20, -20))
	from, to := limit.Nearest(s.camera.ToWindow(box.Min)), limit.Nearest(s.camera.ToWindow(box.Max))
	return ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

// drawGrid rules an area, coarser as the zoom goes out. rowAt says where the row for a multiple of the step goes.
func (s *levelScreen) drawGrid(u *ui.UI, area num.Box, colour ui.Colour, rowAt func(y, step float64) float64) {
	const leastSpacing = 14 // units of the window
	if !s.workspace.Snap {
		return
	}
	ruled := s.rectOf(area)
	step, visible, hair := s.workspace.Grid, s.camera.Visible(), 1/u.Scale()
	for step*s.camera.Zoom < leastSpacing {
		step *= 2
	}
	for x := math.Ceil(max(visible.Min.X, area.Min.X)/step) * step; x < min(visible.Max.X, area.Max.X); x += step {
		u.Fill(ui.Rect{X: s.camera.ToWindow(num.V(x, 0)).X, Y: ruled.Y, W: hair, H: ruled.H}, 0, colour)
	}
	for y := math.Ceil(max(visible.Min.Y, 0)/step) * step; y < min(visible.Max.Y, area.Max.Y); y += step {
		u.Fill(ui.Rect{X: ruled.X, Y: s.camera.ToWindow(num.V(0, rowAt(y, step))).Y, W: ruled.W, H: hair}, 0, colour)
	}
}

func (s *levelScreen) drawSelection(u *ui.UI) {
	const mostOutlined = 200
	ws, shapes, visible := s.workspace, s.workspace.Shapes(), s.camera.Visible()
	if ws.Tool == nil && s.pointing && !ws.Dragging() {
		if i := ws.ThingAt(s.cursor); i >= 0 {
			s.outline(u, shapes[i], ui.Ink.Alpha(0.7))
		}
	}
	outlined := 0
	for _, i := range ws.Selection() {
		if !ws.Seam().Overlaps(shapes[i], visible) {
			continue
		}
		outlined++
		if outlined > mostOutlined {
			s.box(u, ws.SelectionBox())
			break
		}
		s.outline(u, shapes[i], ui.Info)
	}
	if marquee := ws.Marquee(); marquee != nil {
		s.box(u, *marquee)
	}
	for _, h := range ws.Handles() {
		s.drawHandle(u, h)
	}
}

// drawPreview shows the room that the tool's thing would take. It is hollow, so as not to pass for one that is placed.
func (s *levelScreen) drawPreview(u *ui.UI) {
	ws := s.workspace
	if s.brushing() && s.pointing {
		colour := ui.Ink
		if ws.Stroke == model.Erase || s.cursor.Add {
			colour = ui.Bad
		}
		stroke(u, colour, circle(s.camera.ToWindow(s.cursor.At), ws.Brush.Size*s.camera.Zoom)...)
	}
	if ws.Tool == nil || !s.pointing || ws.Dragging() {
		return
	}
	for _, t := range ws.Previews(s.cursor) {
		shape := ws.ShapeOf(t)
		if !shape.Round {
			u.Fill(s.rectOf(shape.Box), 0, ui.Ink.Alpha(0.2))
		}
		s.outline(u, shape, ui.Ink)
	}
}

func (s *levelScreen) box(u *ui.UI, box num.Box) {
	u.Fill(s.rectOf(box), 0, ui.Info.Alpha(0.15))
	u.Outline(s.rectOf(box), 0, 1.5, ui.Info)
}

// stroke lays a line over a dark edge, so that it shows on sky and on dish alike.
func stroke(u *ui.UI, colour ui.Colour, points ...ui.Point) {
	u.Line(4, ui.Backdrop.Alpha(0.6), points...)
	u.Line(2, colour, points...)
}

func (s *levelScreen) outline(u *ui.UI, shape things.Shape, colour ui.Colour) {
	for image := range s.workspace.Seam().Images(shape) {
		s.outlineOnce(u, image, colour)
	}
}

func (s *levelScreen) outlineOnce(u *ui.UI, shape things.Shape, colour ui.Colour) {
	if !shape.Round {
		r := s.rectOf(shape.Box).Inset(-2)
		u.Outline(r.Inset(-1), 3, 4, ui.Backdrop.Alpha(0.6))
		u.Outline(r, 2, 2, colour)
		return
	}
	stroke(u, colour, circle(s.camera.ToWindow(shape.Centre()), shape.Size().X/2*s.camera.Zoom+2)...)
}

// circle returns the corners of a polygon that passes for one.
func circle(centre ui.Point, radius float64) []ui.Point {
	sides := num.Clamp(math.Round(radius), 12, 48)
	points := make([]ui.Point, int(sides)+1)
	for i := range points {
		points[i] = centre.Add(num.Heading(float64(i) / sides).Scale(radius))
	}
	return points
}

func (s *levelScreen) drawHandle(u *ui.UI, h model.Handle) {
	at, colour := s.camera.ToWindow(h.At), ui.Ink
	if h.Stem != (num.Vec{}) {
		colour = ui.Accent
		stroke(u, colour, s.camera.ToWindow(h.At.Sub(h.Stem)), at)
	}
	u.Dot(at, 6.5, ui.Backdrop)
	u.Dot(at, 4.5, colour)
	if under, ok := s.workspace.HandleAt(s.cursor); ok && under.Name == h.Name && s.pointing && !s.workspace.Dragging() {
		u.Tooltip(ui.Around(at, 16, 16), "Drag the "+h.Name)
	}
}
