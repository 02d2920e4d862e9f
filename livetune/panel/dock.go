package panel

import (
	"cmp"

	"tunecade/internal/ui"
)

// A Dock is an area under the game for what needs more width than the list has. It is there only if it has pages.
type Dock struct {
	// Pages are shown one at a time, each with a tab. Page is the index of the one in front.
	Pages []Section
	Page  int
	// Height is that of the whole dock, or of the sheet on an upright phone. Zero means a third of the window, or half.
	Height float64
	// Above cuts what it shows over the tabs off the top of r. Beside fills the rest of their row or,
	// where little is left, the next. A sheet has no room for it.
	Above  func(u *UI, r *Rect)
	Beside func(u *UI, r Rect)
}

// besideWidth is the least that Beside is given.
const besideWidth = 200

func (d *Dock) show(u *UI, area *Rect) {
	if len(d.Pages) == 0 {
		return
	}
	d.Page = max(0, min(d.Page, len(d.Pages)-1))
	r := area.CutBottom(cmp.Or(d.Height, area.H/3))
	u.Panel(r)
	u.Fill(r.CutTop(1), 0, ui.Border)
	r = r.Pad(ui.Margin, 6)
	if d.Above != nil {
		d.Above(u, &r)
		r.CutTop(6)
	}
	row := r.CutTop(ui.Row - 2)
	d.tabs(u, &row)
	if d.Beside != nil {
		if row.W < besideWidth {
			r.CutTop(2)
			row = r.CutTop(ui.Row - 2)
		}
		d.Beside(u, row)
	}
	r.CutTop(6)
	r.CutBottom(2)
	u.Clip(r, func() { d.Pages[d.Page].Show(u, r) })
}

// tabs cuts a tab for each page off the left of row.
func (d *Dock) tabs(u *UI, row *Rect) {
	const usual, between = 72, 2
	least := float64(usual)
	if d.Beside != nil && row.W-float64(len(d.Pages))*(usual+between) < besideWidth {
		least = 0 // so that it may still fit in this row
	}
	most := row.W/float64(len(d.Pages)) - between
	for i, page := range d.Pages {
		tab := Button{Label: page.Name, Tip: page.Help, Flat: true, Selected: d.Page == i}
		width := max(least, u.TextWidth(page.Name, Style{})+2*ui.Gap)
		if u.Button(row.CutLeft(min(width, most)), tab) {
			d.Page = i
		}
		row.CutLeft(between)
	}
}
