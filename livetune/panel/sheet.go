package panel

import (
	"cmp"

	"tunecade/internal/ui"
)

// ValuesPage is the [Dock.Page] of the list of values, which on a phone is a page like the others.
const ValuesPage = -1

// sheet stands in for the side and the dock on a compact screen: under the game if that is upright, and otherwise beside it.
func (p *Panel[T]) sheet(u *UI, area *Rect) {
	const leastWidth, mostWidth = 344, 400
	d := &p.Dock
	var r Rect
	if u.Upright() {
		r = area.CutBottom(cmp.Or(d.Height, area.H/2))
	} else {
		r = area.CutRight(max(leastWidth, min(mostWidth, 0.43*area.W)))
	}
	if d.Above != nil {
		strip := area.CutBottom(StripHeight)
		u.Panel(strip)
		d.Above(u, new(strip.Pad(4, 2)))
	}
	u.Panel(r)
	tabs := r.CutTop(ui.Fingertip + 2)
	u.Fill(tabs, 0, ui.Sunken)
	p.sheetTabs(u, tabs.Pad(2, 4))
	if d.Page == ValuesPage {
		p.valuesPage(u, r)
		return
	}
	u.Clip(r, func() { d.Pages[d.Page].Show(u, r.Pad(ui.Gap, 4)) })
}

// StripHeight is the room that [Dock.Above] has under the game on a phone.
const StripHeight = ui.Fingertip + 4

// sheetTabs has as many tabs as fit. The last drops a menu of the remaining pages, if there are any.
func (p *Panel[T]) sheetTabs(u *UI, row Rect) {
	const leastTab = 72
	d := &p.Dock
	p.closeButton(u, &row)
	names := []string{listName}
	for _, page := range d.Pages {
		names = append(names, page.Name)
	}
	d.Page = min(d.Page, len(d.Pages)-1)
	count, front := max(1, min(len(names), int(row.W/leastTab))), d.Page-ValuesPage
	for i, name := range names[:count] {
		r, tab := row.Column(i, count, 0), Button{Name: name + " tab", Label: name, Flat: true, Selected: i == front}
		if i < count-1 || count == len(names) {
			if u.Button(r, tab) {
				d.Page = i + ValuesPage
			}
			continue
		}
		tab.Name, tab.Label = "Other pages", "More…"
		if front >= i {
			tab.Label, tab.Selected = names[front]+"…", true
		}
		if u.Button(r, tab) {
			var items []Item
			for at, name := range names {
				items = append(items, Item{Label: name, Selected: at == front, Do: func() { d.Page = at + ValuesPage }})
			}
			u.Menu(r, items[i:]...)
		}
	}
}

// valuesPage is the side in less room. Its search scrolls away with the list.
func (p *Panel[T]) valuesPage(u *UI, r Rect) {
	top := r.Pad(ui.Gap, 2)
	if p.Top != nil {
		p.Top(u, &top)
	}
	p.fileRow(u, u.CutRow(&top, ui.Row))
	p.Banners(u, &top)
	r.CutTop(top.Y - r.Y)
	p.values(u, r)
}

// findRow heads the list of a sheet.
func (p *Panel[T]) findRow(u *UI, r Rect) {
	r.CutLeft(ui.Gap)
	row := u.CutRow(&r, ui.Row)
	p.comparePair(u, row.CutRight(128))
	row.CutRight(ui.Gap)
	p.searchBox(u, row)
}

// sheetItems are in the menu of a sheet, which has no room for their buttons.
func (p *Panel[T]) sheetItems() []Item {
	l, same := &p.list, len(p.changed()) == 0
	return []Item{
		{Label: "Only changed", Selected: l.onlyChanged, Disabled: same, Do: func() { l.onlyChanged = !l.onlyChanged }},
		{Label: "Reset all", Disabled: same, Do: func() { p.Live.ResetAll() }},
	}
}
