package editor

import (
	"fmt"
	"slices"

	"tunecade/internal/playtest"
	"tunecade/internal/ui"
)

// difficulty cuts a strip off the bottom of area, to lie under the overview. It has a row for each player,
// coloured by the risk for those who get there.
func (s *courseBackdrop) difficulty(u *ui.UI, area *ui.Rect) {
	const rowHeight = 11
	rows := len(s.people.crowd.Heat.Strips)
	if s.people.hidden {
		rows = 0
	}
	if !s.hideHeat {
		rows += len(playtest.ModelPlayers) // before they have played too, so that the canvas keeps still
	}
	if rows == 0 {
		return
	}
	r := area.CutBottom(float64(rows*rowHeight + 4))
	u.Panel(r)
	p := u.Area(r, "Difficulty")
	r = r.Pad(stripMargin, 0)
	extent := s.workspace.Extent()
	scale := r.W / extent.Size().X
	x := extent.Min.X + (p.At.X-r.X)/scale
	if p.Held {
		s.camera.Centre.X = x
	}
	for _, h := range s.heatLayers() {
		for _, strip := range h.Strips {
			row := r.CutTop(rowHeight)
			u.Clip(row, func() { drawRisks(u, row.Moved(-extent.Min.X*scale, 0), scale, strip, h.stale) })
			u.Text(row.Moved(3, -0.5), strip.By, ui.Style{Size: 9, Colour: ui.Ink.Alpha(0.85)})
			i := slices.IndexFunc(strip.Stretches, func(t playtest.Stretch) bool { return t.From <= x && x < t.To })
			if p.Hovered && row.Contains(p.At) && i >= 0 && !h.stale {
				t := strip.Stretches[i]
				u.Tooltip(ui.Rect{X: p.At.X, Y: row.Y, H: row.H}, fmt.Sprintf("%d of the %d %s runs that get to x = %.0f die by %.0f", t.Count, t.Of, strip.By, t.From, t.To))
			}
		}
	}
}

// drawRisks paints one player's row, whose left edge is at x = 0. Where no run got, it stays empty.
func drawRisks(u *ui.UI, row ui.Rect, scale float64, strip playtest.Strip, stale bool) {
	for _, t := range strip.Stretches {
		colour := ui.Colour(playtest.RiskColour(t.Rate))
		if stale {
			colour = ui.Raised.Mix(ui.Faint, min(1, float64(t.Count)))
		}
		u.Fill(ui.Rect{X: row.X + t.From*scale, Y: row.Y, W: (t.To - t.From) * scale, H: row.H - 1}, 0, colour)
	}
}
