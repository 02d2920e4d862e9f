package editor

import (
	"fmt"

	"tunecade/internal/axis"
	"tunecade/internal/ui"
)

// curve charts the difficulty from level to level. A click selects the nearest.
func (s *packScreen) curve(u *ui.UI, r ui.Rect) {
	const leastTop, mostDots = 20, 80 // percent; levels
	u.Fill(r, ui.Corner, ui.Surface)
	o := s.outline
	percents, top := map[int]float64{}, float64(leastTop)
	tried := 0
	for i, m := range o.Members {
		mark := s.survey.Of(m)
		if share, known := mark.Difficulty(); known {
			percents[i], top = 100*share, max(top, 100*share)
		}
		if mark.Tried || m.Level == nil {
			tried++
		}
	}
	u.Expose("tried", float64(tried))
	title := r.CutTop(24).Pad(12, 0).Moved(0, 3)
	u.Lead(&title, "DIFFICULTY", heading)
	u.Text(title, either(tried < len(o.Members), "The bots have "+count(len(o.Members)-tried, "level")+" still to play", "The share of the bots' runs that do not finish"), faint)

	last := float64(len(o.Members))
	across := axis.Axis{Low: 1, High: last, Step: last - 1}
	if last <= 12 {
		across.Step = 1
	}
	plot := ui.PlotIn(r, across, axis.Over(0, top, 2))
	plot.Grid(u, "", "%")
	at := func(i int) ui.Point { return plot.Place(float64(i+1), percents[i]) }
	if s.member() != nil {
		u.Fill(ui.Rect{X: at(o.Before(s.row)).X - 1, Y: plot.Y, W: 2, H: plot.H}, 0, ui.Info)
	}
	var line []ui.Point
	for i := range o.Members {
		if _, known := percents[i]; known {
			line = append(line, at(i))
		}
	}
	if len(line) > 1 {
		u.Line(2, ui.Accent, line...)
	}
	for _, point := range line[:min(len(line), mostDots)] {
		u.Dot(point, 3, ui.Accent)
	}

	p := u.Area(r, "Curve")
	nearest := max(0, min(int(plot.Read(p.At).X-0.5), len(o.Members)-1))
	if percent, known := percents[nearest]; known && p.Hovered {
		u.Tooltip(ui.Around(at(nearest), 0, 8), fmt.Sprintf("%s: %.0f%%", titleOfMember(o.Members[nearest]), percent))
	}
	if p.Held {
		s.choose(o.RowOfLevel(nearest))
	}
}
