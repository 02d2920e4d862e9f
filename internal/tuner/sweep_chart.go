package tuner

import (
	"fmt"
	"slices"

	"tunecade/internal/axis"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
)

// sweepLine plots a sweep of one key, with its confidence interval.
func (p *Panel) sweepLine(u *ui.UI, r ui.Rect, g *playtest.Grid) {
	swept, highest := g.Axes[0], 1.0
	for _, c := range g.Cells {
		highest = max(highest, min(c.Figure.High, 1.5*c.Figure.Value)) // an open interval must not flatten the line
	}
	low, high := slices.Min(swept.Points), slices.Max(swept.Points)
	chart := ui.PlotIn(r, axis.Over(low, max(high, low+swept.Field.Step), max(2, r.W/80)), axis.Over(0, highest, max(2, r.H/40)))
	suffix := ""
	if swept.Scales {
		suffix = "×"
	}
	chart.Grid(u, suffix, g.Measure.Unit)
	u.Text(ui.Rect{X: chart.X, Y: chart.Y - 11, W: chart.W, H: 12}, g.Measure.Title+" by "+swept.Field.Key, ui.Style{Size: 10.5, Colour: ui.Faint, Align: ui.Right})

	var line, upper, lower []ui.Point
	for _, c := range g.Cells {
		at := func(y float64) ui.Point { return chart.Place(swept.Points[c.At[0]], min(y, chart.Up.High)) }
		line, upper, lower = append(line, at(c.Figure.Value)), append(upper, at(c.Figure.High)), append(lower, at(c.Figure.Low))
	}
	colour := ui.Info.Alpha(p.sweep.strength())
	u.Band(colour.Alpha(0.16), upper, lower)
	u.Line(2, colour, line...)
	now := swept.Field.Curve(p.Preset.Tuning())
	if !swept.Scales && len(now) == 1 && now[0].Y >= chart.Across.Low && now[0].Y <= chart.Across.High {
		u.Fill(ui.Rect{X: chart.Place(now[0].Y, 0).X, Y: chart.Y, W: 1, H: chart.H}, 0, ui.Accent.Alpha(0.7))
	}
	width := chart.W * (chart.Across.Share(high) - chart.Across.Share(low)) / float64(max(1, len(line)-1))
	for i, c := range g.Cells {
		hovered, inForce := p.offerCell(u, ui.Rect{X: line[i].X - width/2, Y: r.Y, W: width, H: r.H}.Intersect(r), g, c)
		switch {
		case hovered:
			u.Dot(line[i], 6, ui.Ink)
		case inForce:
			u.Dot(line[i], 6, ui.Accent)
		}
		u.Dot(line[i], 3.5, colour)
	}
}

// mapMargins is the height of a heat map apart from its tiles.
const mapMargins = 24

// sweepMap has the first key across and the second down.
func (p *Panel) sweepMap(u *ui.UI, r ui.Rect, g *playtest.Grid) {
	across, down, label := g.Axes[0], g.Axes[1], ui.Style{Size: 10.5, Colour: ui.Muted, Align: ui.Centre}
	r = r.Inset(4)
	side, foot := r.CutLeft(44), r.CutBottom(16)
	width, height := r.W/float64(len(across.Points)), r.H/float64(len(down.Points))
	shades := g.Shades()
	for _, c := range g.Cells {
		tile := ui.Rect{X: r.X + width*float64(c.At[0]), Y: r.Y + height*float64(c.At[1]), W: width, H: height}
		fill, ink := shades(c)
		u.Fill(tile.Inset(1), 2, ui.Colour(fill).Alpha(p.sweep.strength()))
		if height >= 11 { // or lines of text would overlap
			u.FirstThatFits(tile, ui.Style{Size: 10.5, Colour: ui.Colour(ink).Alpha(p.sweep.strength()), Align: ui.Centre}, c.Figure.Text, ui.Rounded(c.Figure.Value))
		}
		if c.At[0] == 0 && (height >= 11 || c.At[1] == 0 || c.At[1] == len(down.Points)-1) {
			u.Text(ui.Rect{X: side.X, Y: tile.Y, W: side.W, H: height}, down.Label(c.At[1]), label)
		}
		if c.At[1] == 0 {
			u.FirstThatFits(ui.Rect{X: tile.X, Y: foot.Y, W: width, H: foot.H}, label, across.Label(c.At[0]))
		}
		switch hovered, inForce := p.offerCell(u, tile, g, c); {
		case hovered:
			u.Outline(tile, 3, 2, ui.Ink)
		case inForce:
			u.Outline(tile, 3, 4, ui.Sunken) // so that it shows on the lightest tile too
			u.Outline(tile, 3, 2, ui.Accent)
		}
	}
}

// offerCell lets a click in r set a cell's values, as one step of undo. It reports whether they are the present ones.
func (p *Panel) offerCell(u *ui.UI, r ui.Rect, g *playtest.Grid, c playtest.Cell) (hovered, inForce bool) {
	where := playtest.Where(g.Axes, c.At)
	pointer := u.Patch(r, where)
	if pointer.Hovered {
		u.Tooltip(r, fmt.Sprintf("%s\n%s: %s (%s), from %d runs", where, ui.Capital(g.Measure.Title), c.Figure.Text, c.Figure.Interval, c.Runs))
	}
	if pointer.Clicked {
		var assignments []string
		for _, a := range g.Axes {
			assignments = append(assignments, a.Field.Key+"="+a.Field.Format(c.Tuning))
		}
		u.WarnOf(p.Live.Set(assignments...))
	}
	if !p.sweep.stale() {
		u.Expose(where, c.Figure.Value)
	}
	differs := func(a playtest.Axis) bool { return a.Field.Differs(c.Tuning, p.Preset.Tuning()) }
	return pointer.Hovered, !slices.ContainsFunc(g.Axes, differs)
}
