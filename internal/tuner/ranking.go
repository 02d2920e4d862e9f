package tuner

import (
	"fmt"
	"math"

	"tunecade/internal/playtest"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/livetune/panel"
	"tunecade/tuning"
)

// sideColours are those of a value's lower and higher bars.
var sideColours = [2]ui.Colour{ui.Info, ui.Accent}

// ranking is which values matter.
type ranking struct {
	answer[playtest.Ranking]
	percent float64 // by which each value is moved
}

// followRanking notices on every frame when the ranking is out of date. It is worked on only while it is in use.
func (p *Panel) followRanking(u *ui.UI) {
	r := &p.ranking
	r.want(p.question(tomlfile.FormatNumber(r.percent)))
	inUse := p.Dock.Page == rankingPage || p.ByInfluence && !p.pageAtWork()
	if !inUse {
		r.stop()
		return
	}
	r.pursue(u, func(in *inquiry[playtest.Ranking], b playtest.Batch) error {
		s, err := playtest.NewSensitivity(b, r.percent/100)
		if err == nil {
			in.play, in.work = s.Run, s.Work()
		}
		return err
	})
}

// influence is what the side shows of the ranking.
func (p *Panel) influence(f tuning.Field) panel.Influence {
	r := p.ranking.shown
	if r == nil || r.Place(f.Key) == len(r.Effects) {
		return panel.Influence{}
	}
	place := r.Place(f.Key)
	e, stale := r.Effects[place], p.ranking.stale() || p.Live.Comparing()
	return panel.Influence{Size: float64(len(r.Effects) - place), Way: e.Way(), Note: r.Verdict(e), Stale: stale}
}

func (p *Panel) showRanking(u *ui.UI, r ui.Rect) {
	p.rankingControls(u, cutControls(u, &r, 190, 2*u.Target(ui.Row+2)))
	u.Fill(r, ui.Corner, ui.Sunken)
	found := p.ranking.shown
	if found == nil {
		placeholder(u, r, "Each value is being played lower and higher")
		return
	}
	const rowHeight = 19
	r = r.Pad(4, 2)
	heading := rankingColumnsIn(r.CutTop(rowHeight))
	if u.Compact() {
		heading.bars.X, heading.bars.W = heading.key.X, heading.bars.Right()-heading.key.X
	}
	u.Text(heading.bars, fmt.Sprintf("%s, from %s", ui.Capital(found.Measure.Title), found.Present.Figure.Text), ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Centre})
	for side, name := range [2]string{"Lower", "Higher"} {
		u.Text(heading.figures[side], name, ui.Style{Size: ui.Small, Colour: sideColours[side], Align: ui.Right})
	}
	u.List(r, "Effects", len(found.Effects), u.Target(rowHeight), func(i int, row ui.Rect) {
		row.W = r.W // the same with a scroll bar and without
		p.effectRow(u, row, found, found.Effects[i])
	})
}

// rankingControls has two columns where it is wide, and otherwise one.
func (p *Panel) rankingControls(u *ui.UI, r ui.Rect) {
	first, second := r, r.Moved(0, 2*(ui.Row+2))
	if r.W > 300 {
		first, second = r.Column(0, 2, ui.Gap), r.Column(1, 2, ui.Gap)
	}
	p.chooseBot(u, u.CutRow(&first, ui.Row+2).Pad(0, 2))
	row := u.CutRow(&first, ui.Row+2).Pad(0, 2)
	u.Text(row.CutRight(16), "%", ui.Style{Colour: ui.Muted, Align: ui.Right})
	u.Field(row.CutRight(48), ui.Field{Name: "Move by", Text: tomlfile.FormatNumber(p.ranking.percent), Style: ui.Style{Align: ui.Right}, Commit: func(text string) error {
		percent, err := ui.ParseNumber("the move", text, schema.Range{Min: 1, Max: 100, Unit: "%"})
		if err == nil {
			p.ranking.percent = percent
		}
		return err
	}})
	u.Text(row.Moved(4, 0), "Move values by", ui.Style{})
	u.Toggle(u.CutRow(&second, ui.Row+2), "Sort the sliders", &p.ByInfluence)
	p.ranking.showStatus(u, second.Pad(0, 2), "ranking", fmt.Sprintf("Up to %d seeds a value", playtest.UsualSeeds))
}

type rankingColumns struct {
	key, bars, verdict ui.Rect
	figures            [2]ui.Rect
}

func rankingColumnsIn(row ui.Rect) (c rankingColumns) {
	const roomy = 600
	row.CutRight(ui.Margin + 4)
	if row.W > roomy {
		c.verdict = row.CutRight(190).Moved(14, 0)
	}
	c.figures[1] = row.CutRight(60)
	c.figures[0] = row.CutRight(60)
	c.key = row.CutLeft(136).Moved(6, 0)
	c.bars = row.Pad(4, 0)
	return c
}

// effectRow has a bar from the present figure to that of each side. A click finds the value's slider.
func (p *Panel) effectRow(u *ui.UI, row ui.Rect, found *playtest.Ranking, e playtest.Effect) {
	pointer := u.Patch(row.Pad(ui.Margin, 0), e.Field.Key+" effect")
	if pointer.Hovered {
		u.Fill(row, ui.Corner-2, ui.Raised.Alpha(0.5))
		u.Tooltip(row, fmt.Sprintf("%s: %s\nPlayed as %s, on %d seeds\nMean change: %+.1f %s (%s)",
			e.Field.Key, found.Verdict(e), found.Played(e), e.Seeds, e.Change.Mean, e.Change.Measure, e.Change.Interval(1)))
	}
	if pointer.Clicked {
		p.Search(e.Field.Key)
	}
	strength, style := p.ranking.strength(), ui.Style{Size: ui.Small, Colour: ui.Ink}
	if !e.Significant() {
		strength, style.Colour = 0.4*strength, ui.Muted
	}
	if p.ranking.stale() {
		style.Colour = ui.Faint
	}
	columns := rankingColumnsIn(row)
	if u.Compact() { // the bars go under the key
		columns.key.W = columns.bars.Right() - columns.key.X
		columns.bars = columns.key.CutBottom(row.H / 2)
	}
	u.Text(columns.key, e.Field.Key, style)
	if !columns.verdict.Empty() {
		u.Text(columns.verdict, found.Verdict(e), style)
	}
	style.Align = ui.Right
	middle := columns.bars.Centre()
	for i, side := range [2]playtest.Side{e.Lower, e.Higher} {
		length := found.Length(side) * columns.bars.W / 2
		u.Fill(ui.Rect{X: middle.X + min(0, length), Y: middle.Y - 6 + 6*float64(i), W: math.Abs(length), H: 6}, 0, sideColours[i].Alpha(strength))
		u.Text(columns.figures[i], side.Figure.Text, style)
	}
	u.Fill(ui.Around(middle, 1, columns.bars.H), 0, ui.Faint)
}
