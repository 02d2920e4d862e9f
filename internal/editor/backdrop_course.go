package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest/check"
	"tunecade/internal/things"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/internal/view"
	"tunecade/internal/viewport"
)

// courseBackdrop shows a course as a long strip, with a ruler and an overview.
type courseBackdrop struct {
	*levelScreen
	strip strip
}

func (s *courseBackdrop) opening() (box num.Box, leastZoom float64) {
	box = s.workspace.Extent()
	box.Max.X = box.Min.X + 1.3*level.ViewWidth
	return box, 0.04
}

func (*courseBackdrop) drawn(visible num.Box) num.Box {
	const margin = 1500 // px, so that an arc finds the platform that it lands on
	return visible.Inset(num.V(-margin, -margin))
}

func (s *courseBackdrop) focus(at num.Vec) num.Vec {
	if s.camera.Visible().Size().Y > level.ViewHeight {
		at.Y = level.ViewHeight / 2 // the whole height is in view, and stays so
	}
	return at
}

func (s *courseBackdrop) place(at num.Vec) string {
	return fmt.Sprintf("x %.0f · %.0f px/s", at.X, s.workspace.PaceAt(at.X))
}

// pieces keeps the part that is in view.
func (s *courseBackdrop) pieces(line view.Path) []view.Path {
	byX := func(p num.Vec, x float64) int { return cmp.Compare(p.X, x) }
	first, _ := slices.BinarySearchFunc(line.Points, s.camera.Visible().Min.X, byX)
	last, _ := slices.BinarySearchFunc(line.Points, s.camera.Visible().Max.X, byX)
	if last < len(line.Points) {
		line.Points, line.End = line.Points[:last+1], view.NoMark
	}
	line.Points = line.Points[max(0, first-1):]
	return []view.Path{line}
}

func (s *courseBackdrop) lead() (command, news string) {
	if start := s.workspace.Leader(); start >= 0 {
		news = "The runner now starts at x = " + tomlfile.FormatNumber(s.workspace.Level().Things[start].X)
	}
	return "Start on this platform", news
}

// drawGuides also shades what lies beyond the floor and the ceiling.
func (s *courseBackdrop) drawGuides(u *ui.UI, r ui.Rect) {
	area := num.Box{Min: num.V(-level.Farthest, 0), Max: num.V(level.Farthest, level.ViewHeight)}
	ruled := s.rectOf(area)
	u.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: max(0, ruled.Y-r.Y)}, 0, ui.Backdrop.Alpha(0.82))
	u.Fill(ui.Rect{X: r.X, Y: ruled.Bottom(), W: r.W, H: max(0, r.Bottom()-ruled.Bottom())}, 0, ui.Backdrop.Alpha(0.82))
	s.drawRuler(u, r)
	s.drawGrid(u, area, ui.Ink.Alpha(0.1), func(y, step float64) float64 {
		if y > level.ViewHeight/2 { // each half counts from its own edge
			return level.ViewHeight - math.Floor((level.ViewHeight-y)/step)*step
		}
		return y
	})
	s.drawLabels(u, r)
	s.drawBarriers(u, r)
}

// drawLabels shows what the game does not: the values of each zone, and the place by which each sign is held.
func (s *courseBackdrop) drawLabels(u *ui.UI, r ui.Rect) {
	const leastWidth = 90 // units of the window, for a zone's values
	all, visible := s.workspace.Level().Things, s.camera.Visible()
	for i, shape := range s.workspace.Shapes() {
		if !shape.Overlaps(visible) {
			continue
		}
		room := s.rectOf(shape.Box).Intersect(r)
		switch {
		case all[i].Kind == things.Sign.Name:
			u.Fill(room, 3, ui.Backdrop.Alpha(0.35))
			u.Text(room, "T", ui.Style{Weight: ui.Bold, Align: ui.Centre})
		case all[i].Kind == things.Zone.Name && room.W >= leastWidth:
			room = room.Inset(4)
			for line := range strings.Lines(cmp.Or(all[i].Tuning.TOML(), "no values")) {
				viewport.Caption(u, room.CutTop(20), strings.TrimSpace(line), ui.Style{Size: ui.Small})
			}
		}
	}
}

// drawBarriers bars the way where the check is stopped.
func (s *levelScreen) drawBarriers(u *ui.UI, r ui.Rect) {
	if s.status.Doubting {
		s.barrier(u, r, s.status.Doubt, ui.Accent, "Trying every move…")
	}
	if s.status.Fresh && s.status.Verdict == check.Unbeatable && s.status.Findings[0].Thing >= 0 {
		s.barrier(u, r, s.status.Findings[0].At.X, ui.Bad, "Cannot be passed")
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
		u.Text(tick.Moved(5, 0), fmt.Sprintf("%.0f · %.1f s", x+0, s.workspace.ClockAt(x)), faint)
	}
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
	viewport.Caption(u, ui.Around(line.Centre(), 170, 24).Within(r), label, ui.Style{Weight: ui.Bold, Colour: colour})
}
