package panel

import (
	"fmt"
	"path/filepath"

	"tunecade/internal/disk"
	"tunecade/internal/ui"
)

// roomyHeight is the least at which the side has room for the file's path and the help pane.
const roomyHeight = 400

// Side shows only the side, in r. It leaves the keys that undo and save to the caller.
func (p *Panel[T]) Side(u *UI, r Rect) {
	p.keys(u)
	if p.Top != nil {
		p.Top(u, &r)
	}
	u.Panel(r)
	u.Fill(r.CutLeft(1), 0, ui.Border)
	var help Rect
	top := r.Inset(ui.Margin)
	row := top.CutTop(ui.Row + 2)
	p.closeButton(u, &row)
	p.fileRow(u, row)
	if r.H >= roomyHeight {
		help = r.CutBottom(helpHeight)
		p.whereabouts(u, top.CutTop(24))
	} else {
		top.CutTop(4)
	}
	p.Banners(u, &top)
	p.compareRow(u, top.CutTop(ui.Row))
	top.CutTop(6)
	p.searchRow(u, top.CutTop(ui.Row))
	r.CutTop(top.Y - r.Y + ui.Gap)
	p.list.helpInTips = help.Empty()
	p.values(u, r)
	if !help.Empty() {
		p.help(u, help)
	}
	p.drag.settle()
}

func (p *Panel[T]) keys(u *UI) {
	switch {
	case u.Shortcut(ui.Ctrl, 'f'):
		u.Edit(searchName)
	case !p.GameUsesB && u.Shortcut(ui.Plain, 'b'):
		p.Live.Compare(!p.Live.Comparing())
	}
}

// Banners cuts a banner off the top of r while something is wrong with the file, and another while a
// value has been changed both here and in the file. The side has them; this is for when it is closed.
func (p *Panel[T]) Banners(u *UI, r *Rect) {
	ui.ShowProblem(u, r, p.File.Problem())
	clashes := p.Live.Clashes()
	if len(clashes) == 0 {
		return
	}
	f := clashes[0]
	theirs, mine := p.Live.Own()
	text := fmt.Sprintf("%s was changed both here and in the file.\nYours: %.80s\nThe file's: %.80s",
		f.Key, f.Format(mine), f.Format(theirs))
	if len(clashes) > 1 {
		text = fmt.Sprintf("1 of %d: %s", len(clashes), text)
	}
	ui.AskWhichToKeep(u, r, text, func(keepMine bool) { p.Live.Resolve(f, keepMine) })
}

// closeButton is cut off the right of row, if the panel can be closed.
func (p *Panel[T]) closeButton(u *UI, row *Rect) {
	if p.Close == nil {
		return
	}
	if u.Button(row.CutRight(u.Target(row.H)), Button{Icon: ui.IconClose, Name: "Close the panel", Flat: true, Tip: u.WithKey("Close the panel", "F1")}) {
		p.Close()
	}
	row.CutRight(4)
}

func (p *Panel[T]) fileRow(u *UI, row Rect) {
	if more := row.CutRight(u.Target(row.H + 4)); u.Button(more, Button{Label: "…", Name: "More"}) {
		items := []Item{
			{Label: "Fold all sections", Do: func() { p.list.unfoldAll(false) }},
			{Label: "Unfold all sections", Do: func() { p.list.unfoldAll(true) }},
		}
		if p.Influence != nil {
			items = append(items, Item{Label: sortLabel, Selected: p.ByInfluence, Do: func() { p.ByInfluence = !p.ByInfluence }})
		}
		if p.inSheet {
			items = append(p.sheetItems(), items...)
		}
		if p.Menu != nil {
			items = p.Menu(u, items)
		}
		u.Menu(more, items...)
	}
	row.CutRight(6)
	unsaved := len(p.changed()) > 0 || p.Live.Dirty()
	if u.Button(row.CutRight(64), Button{Label: "Save", Primary: unsaved, Tip: u.WithKey("Write the changed values to the file", "Ctrl+S")}) {
		p.save(u)
	}
	row.CutRight(6)
	if p.inSheet {
		ui.UndoButtons(u, &row, p.Live.History())
	}
	if p.Heading != nil {
		p.Heading(u, row)
	} else {
		u.Text(row, filepath.Base(p.File.Path()), Style{Size: ui.Large, Weight: ui.Bold})
	}
}

// whereabouts says where the values are kept. A long path loses its start, as the end says more.
func (p *Panel[T]) whereabouts(u *UI, r Rect) {
	if p.Subheading != "" {
		u.Text(r, p.Subheading, ui.FaintNote)
		return
	}
	path := p.File.Path()
	if p.Heading == nil { // the name is above, so say more than that
		path = disk.Absolute(path)
	}
	if path != disk.Shown(path) || p.Heading == nil && path == filepath.Base(path) { // a browser has no folders
		path = "Kept in this browser"
	}
	shown := path
	for rest := []rune(shown); len(rest) > 0 && u.TextWidth(shown, ui.Note) > r.W; rest = rest[1:] {
		shown = "…" + string(rest)
	}
	u.Text(r, shown, ui.Note)
	if u.Area(r, "Path").Hovered {
		u.Tooltip(r, path)
	}
}

// compareRow flips between the saved and the edited values, and undoes and resets edits.
func (p *Panel[T]) compareRow(u *UI, row Rect) {
	ui.UndoButtons(u, &row, p.Live.History())
	if u.Button(row.CutRight(78).Pad(2, 0), Button{Label: "Reset all", Flat: true, Disabled: len(p.changed()) == 0, Tip: "Go back to the saved values"}) {
		p.Live.ResetAll()
	}
	p.comparePair(u, row.CutLeft(144))
}

func (p *Panel[T]) comparePair(u *UI, pair Rect) {
	tip := u.WithKey("Flip the game between the saved and the edited values", "B")
	same, comparing := len(p.changed()) == 0, p.Live.Comparing()
	u.Fill(pair, ui.Corner, ui.Sunken)
	for i, label := range []string{"Saved", "Edited"} {
		saved := i == 0
		b := Button{Label: label, Flat: true, Selected: saved == (comparing || same), Disabled: same && !saved, Tip: tip}
		if u.Button(pair.Inset(2).Column(i, 2, 2), b) {
			p.Live.Compare(saved)
		}
	}
}

const searchName = "Search"

func (p *Panel[T]) searchRow(u *UI, row Rect) {
	l, count := &p.list, len(p.changed())
	if count > 0 {
		b := Button{Label: fmt.Sprint(count, " changed"), Name: "Only changed", Selected: l.onlyChanged, Tip: "Show only the changed values"}
		if u.Button(row.CutRight(94), b) {
			l.onlyChanged = !l.onlyChanged
		}
		row.CutRight(6)
	}
	p.searchBox(u, row)
}

func (p *Panel[T]) searchBox(u *UI, row Rect) {
	l, icon := &p.list, row.CutLeft(u.Target(24)).Moved(-3, 0)
	if l.search == "" {
		u.Icon(icon.Centre(), 15, ui.IconSearch, ui.Muted)
	} else if u.Button(icon, Button{Icon: ui.IconClose, Name: "Clear the search", Flat: true}) {
		l.search = ""
	}
	u.Field(row, ui.Field{Name: searchName, Text: l.search, Placeholder: u.WithKey("Search", "Ctrl+F"), Live: true, Commit: func(text string) error {
		l.search = text
		u.ScrollTo(listName, 0)
		return nil
	}})
}
