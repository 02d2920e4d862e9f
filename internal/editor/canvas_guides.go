package editor

import (
	"fmt"
	"math"

	"tunecade/internal/editor/model"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/ui"
)

// rectOf is where a box of the world is shown, cut to just beyond the canvas so that it stays small however far in the zoom is.
func (s *levelScreen) rectOf(box num.Box) ui.Rect {
	limit := s.camera.Area.Inset(num.V(-20, -20))
	from, to := limit.Nearest(s.camera.ToWindow(box.Min)), limit.Nearest(s.camera.ToWindow(box.Max))
	return ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

// drawGrid rules the level, coarser as the zoom goes out, and shades what lies beyond a course's edges.
func (s *levelScreen) drawGrid(u *ui.UI, r ui.Rect) {
	const leastSpacing = 14 // units of the window
	area, colour, course := num.Box{Max: num.Vec(s.board.Dish())}, ui.Backdrop.Alpha(0.09), s.board.IsCourse()
	if course {
		area, colour = num.Box{Min: num.V(-level.Farthest, 0), Max: num.V(level.Farthest, level.ViewHeight)}, ui.Ink.Alpha(0.1)
	}
	ruled := s.rectOf(area)
	if course {
		u.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: max(0, ruled.Y-r.Y)}, 0, ui.Backdrop.Alpha(0.82))
		u.Fill(ui.Rect{X: r.X, Y: ruled.Bottom(), W: r.W, H: max(0, r.Bottom()-ruled.Bottom())}, 0, ui.Backdrop.Alpha(0.82))
		s.drawRuler(u, r)
	}
	if !s.board.Snap {
		return
	}
	step, visible, hair := s.board.Grid, s.camera.Visible(), 1/u.Scale()
	for step*s.camera.Zoom < leastSpacing {
		step *= 2
	}
	for x := math.Ceil(max(visible.Min.X, area.Min.X)/step) * step; x < min(visible.Max.X, area.Max.X); x += step {
		u.Fill(ui.Rect{X: s.camera.ToWindow(num.V(x, 0)).X, Y: ruled.Y, W: hair, H: ruled.H}, 0, colour)
	}
	for y := math.Ceil(max(visible.Min.Y, 0)/step) * step; y < min(visible.Max.Y, area.Max.Y); y += step {
		at := y
		if course && y > level.ViewHeight/2 { // each half counts from its own edge
			at = level.ViewHeight - math.Floor((level.ViewHeight-y)/step)*step
		}
		u.Fill(ui.Rect{X: ruled.X, Y: s.camera.ToWindow(num.V(0, at)).Y, W: ruled.W, H: hair}, 0, colour)
	}
}

// drawRuler gives, along the bottom, the x and the time at which the runner gets there.
func (s *levelScreen) drawRuler(u *ui.UI, r ui.Rect) {
	const leastSpacing = 130 // units of the window
	step, visible, row := 70.0, s.camera.Visible(), r.CutBottom(20)
	for step*s.camera.Zoom < leastSpacing {
		step *= 2
	}
	u.Fill(row, 0, ui.Backdrop.Alpha(0.7))
	for x := math.Floor(visible.Min.X/step) * step; x < visible.Max.X; x += step {
		tick := ui.Rect{X: s.camera.ToWindow(num.V(x, 0)).X, Y: row.Y, W: 1, H: row.H}
		u.Fill(tick, 0, ui.Border)
		tick.W = leastSpacing
		u.Text(tick.Moved(5, 0), fmt.Sprintf("%.0f · %.1f s", x+0, s.board.ClockAt(x)), faint)
	}
}

func (s *levelScreen) drawSelection(u *ui.UI) {
	const mostOutlined = 200
	b, shapes, visible := s.board, s.board.Shapes(), s.camera.Visible()
	if b.Tool == nil && s.pointing && !b.Dragging() {
		if i := b.ThingAt(s.cursor); i >= 0 {
			s.outline(u, shapes[i], ui.Ink.Alpha(0.7))
		}
	}
	outlined := 0
	for _, i := range b.Selection() {
		if !shapes[i].Overlaps(visible) {
			continue
		}
		if outlined++; outlined > mostOutlined {
			s.box(u, b.SelectionBox())
			break
		}
		s.outline(u, shapes[i], ui.Info)
	}
	if marquee := b.Marquee(); marquee != nil {
		s.box(u, *marquee)
	}
	for _, h := range b.Handles() {
		s.drawHandle(u, h)
	}
	if !b.IsCourse() {
		s.drawVelocities(u)
	}
}

// drawPreview shows the room that the tool's thing would take. It is hollow, so as not to pass for one that is placed.
func (s *levelScreen) drawPreview(u *ui.UI) {
	b := s.board
	if b.Tool == nil || !s.pointing || b.Dragging() {
		return
	}
	shape := b.ShapeOf(b.Preview(s.cursor))
	if !shape.Round {
		u.Fill(s.rectOf(shape.Box), 0, ui.Ink.Alpha(0.2))
	}
	s.outline(u, shape, ui.Ink)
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

func (s *levelScreen) outline(u *ui.UI, shape model.Shape, colour ui.Colour) {
	if !shape.Round {
		r := s.rectOf(shape.Box).Inset(-2)
		u.Outline(r.Inset(-1), 3, 4, ui.Backdrop.Alpha(0.6))
		u.Outline(r, 2, 2, colour)
		return
	}
	const sides = 48
	centre, radius := s.camera.ToWindow(shape.Centre()), shape.Size().X/2*s.camera.Zoom+2
	points := make([]ui.Point, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		points[i] = centre.Add(num.V(cos, sin).Scale(radius))
	}
	stroke(u, colour, points...)
}

func (s *levelScreen) drawHandle(u *ui.UI, h model.Handle) {
	at, colour := s.camera.ToWindow(h.At), ui.Ink
	if h.Stem != (num.Vec{}) {
		colour = ui.Accent
		stroke(u, colour, s.camera.ToWindow(h.At.Sub(h.Stem)), at)
	}
	u.Dot(at, 6.5, ui.Backdrop)
	u.Dot(at, 4.5, colour)
	if under, ok := s.board.HandleAt(s.cursor); ok && under.Name == h.Name && s.pointing && !s.board.Dragging() {
		u.Tooltip(ui.Around(at, 16, 16), "Drag the "+h.Name)
	}
}

// drawVelocities shows where each cell in view will drift in a second, while there are few enough to tell apart.
func (s *levelScreen) drawVelocities(u *ui.UI) {
	const most, barb = 150, 6
	shapes, visible := s.board.Shapes(), s.camera.Visible()
	var moving []int
	for i := range shapes {
		if t := &s.board.Level().Things[i]; (t.VX != 0 || t.VY != 0) && shapes[i].Overlaps(visible) {
			if moving = append(moving, i); len(moving) > most {
				return
			}
		}
	}
	for _, i := range moving {
		t := &s.board.Level().Things[i]
		way := num.V(t.VX, t.VY)
		rim := shapes[i].Centre().Add(way.WithLen(t.Radius))
		tip, back := s.camera.ToWindow(rim.Add(way)), way.WithLen(-barb)
		across := num.V(back.Y, -back.X).Scale(0.6)
		u.Line(1.5, ui.Backdrop.Alpha(0.55), s.camera.ToWindow(rim), tip, tip.Add(back).Add(across), tip, tip.Add(back).Sub(across))
	}
}
