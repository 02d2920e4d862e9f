package editor

import (
	"cmp"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest/check"
	"tunecade/internal/runner/route"
	"tunecade/internal/stage"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// paths is the check's route and the trail of the latest trial.
func (s *levelScreen) paths() []view.Path {
	var paths []view.Path
	if s.status.Fresh && !s.hideAids {
		if s.status.Verdict.Passed() {
			paths = s.pieces(s.status.Route, ui.Good, view.Ring)
		} else {
			paths = s.pieces(s.status.Route, ui.Bad, view.Cross)
		}
	}
	return append(paths, s.pieces(s.trail.points, ui.Ink, s.trail.end)...)
}

// pieces cuts a line down to what is in view on a course, and breaks it at a dish's seam.
func (s *levelScreen) pieces(points []num.Vec, colour ui.Colour, end view.Mark) (paths []view.Path) {
	piece := view.Path{Colour: colour}
	if s.board.IsCourse() {
		byX := func(p num.Vec, x float64) int { return cmp.Compare(p.X, x) }
		first, _ := slices.BinarySearchFunc(points, s.camera.Visible().Min.X, byX)
		last, _ := slices.BinarySearchFunc(points, s.camera.Visible().Max.X, byX)
		if piece.Points = points[max(0, first-1):min(len(points), last+1)]; last == len(points) {
			piece.End = end
		}
		return []view.Path{piece}
	}
	from, dish := 0, s.board.Dish()
	for i := 1; i < len(points); i++ {
		if step := points[i].Sub(points[i-1]); dish.Between(points[i-1], points[i]) != step {
			piece.Points, from = points[from:i], i
			paths = append(paths, piece)
		}
	}
	piece.Points, piece.End = points[from:], end
	return append(paths, piece)
}

// drawFindings marks the take-off windows, and the place of each problem.
func (s *levelScreen) drawFindings(u *ui.UI, r ui.Rect) {
	if s.status.Doubting {
		s.barrier(u, r, s.status.Doubt, ui.Accent, "Trying every move…")
	}
	if !s.status.Fresh {
		return
	}
	for _, t := range s.status.Presses {
		if !s.hideAids || t.Tight() {
			s.drawWindow(u, r, t)
		}
	}
	for _, f := range s.status.Findings {
		at := s.camera.ToWindow(f.At)
		if f.Thing < 0 || !r.Contains(at) {
			continue
		}
		if f.Fatal && s.board.IsCourse() {
			s.barrier(u, r, f.At.X, ui.Bad, "Cannot be passed")
		}
		u.Dot(at, 12, ui.Backdrop)
		u.Icon(at.Add(num.V(0, -1)), 15, ui.IconWarning, colourOf(f))
		if mark := ui.Around(at, 24, 24); s.pointing && !s.board.Dragging() && mark.Contains(s.camera.ToWindow(s.cursor.At)) {
			u.Tooltip(mark, ui.Capital(f.Text))
		}
	}
}

func colourOf(f check.Finding) ui.Colour {
	if f.Fatal {
		return ui.Bad
	}
	return ui.Accent
}

// barrier draws a labelled line across a course.
func (s *levelScreen) barrier(u *ui.UI, r ui.Rect, x float64, colour ui.Colour, label string) {
	const glow = 36
	line := s.rectOf(num.Box{Min: num.V(x, 0), Max: num.V(x, level.ViewHeight)})
	if line.X < r.X || line.X > r.Right() {
		return
	}
	u.Gradient(ui.Rect{X: line.X - glow, Y: line.Y, W: glow, H: line.H}, colour.Alpha(0), colour.Alpha(0.45))
	u.Fill(ui.Rect{X: line.X - 1, Y: line.Y, W: 2, H: line.H}, 0, colour)
	stage.Caption(u, ui.Around(line.Centre(), 170, 24).Within(r), label, ui.Style{Weight: ui.Bold, Colour: colour})
}

func (s *levelScreen) drawWindow(u *ui.UI, r ui.Rect, t route.Press) {
	const leastLabelledZoom = 0.2
	from, to := s.camera.ToWindow(t.From), s.camera.ToWindow(t.To)
	if to.X < r.X || from.X > r.Right() {
		return
	}
	style, inwards := ui.Style{Size: ui.Small, Colour: ui.Good}, 1.0
	if t.Tight() {
		style.Colour, style.Weight = ui.Accent, ui.Bold
	}
	if t.From.Y < level.ViewHeight/2 {
		inwards = -1
	}
	middle := from.Lerp(to, 0.5)
	bar := ui.Around(middle.Add(num.V(0, 3*inwards)), to.X-from.X+4, 4)
	u.Fill(bar.Inset(-1.5), 3, ui.Backdrop)
	u.Fill(bar, 2, style.Colour)
	if t.Tight() || s.camera.Zoom > leastLabelledZoom {
		label := t.Window()
		if t.Move != "jump" {
			label = t.Move + " " + label
		}
		stage.Caption(u, ui.Around(middle.Add(num.V(0, 22*inwards)), 220, 18), label, style)
	}
}
