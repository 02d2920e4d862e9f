package editor

import (
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest/check"
	"tunecade/internal/runner/route"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/view"
	"tunecade/internal/viewport"
)

// paths is the recorded runs, the check's route and the trail of the latest test play.
func (s *levelScreen) paths() []view.Path {
	paths := s.peoplesPaths()
	if s.status.Fresh && !s.hideAids {
		if s.status.Verdict.Passed() {
			paths = append(paths, s.backdrop.pieces(view.Path{Points: s.status.Route, Colour: ui.Good, End: view.Ring})...)
		} else {
			paths = append(paths, s.backdrop.pieces(view.Path{Points: s.status.Route, Colour: ui.Bad, End: view.Cross})...)
		}
	}
	return append(paths, s.backdrop.pieces(tuner.PathOf(s.trail, 0, ui.Ink, false))...)
}

// drawFindings marks the take-off windows, and the place of each problem.
func (s *levelScreen) drawFindings(u *ui.UI, r ui.Rect) {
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
		u.Dot(at, 12, ui.Backdrop)
		u.Icon(at.Add(num.V(0, -1)), 15, ui.IconWarning, colourOf(f))
		if mark := ui.Around(at, 24, 24); s.pointing && !s.workspace.Dragging() && mark.Contains(s.camera.ToWindow(s.cursor.At)) {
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
		viewport.Caption(u, ui.Around(middle.Add(num.V(0, 22*inwards)), 220, 18), label, style)
	}
}
