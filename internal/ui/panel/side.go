package panel

import (
	"fmt"
	"slices"

	"tunecade/components"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/ui"
)

// margin is the space between the panel's edge and what it holds.
const margin = 10.0

// Side shows the preset in r: its file, its values and their help. It is for a host that has no dock,
// and may have no run: curves and figures are read at the given progress of the game.
func (p *Panel) Side(u *ui.UI, r ui.Rect, game *games.Game, progress components.Run) {
	p.game, p.progress = game, progress
	p.sideKeys(u)
	p.side(u, r, howToTune)
}

func (p *Panel) side(u *ui.UI, r ui.Rect, introduction string) {
	u.Panel(r)
	u.Fill(r.CutLeft(1), 0, ui.Border)
	help := r.CutBottom(helpHeight)
	top := r.Inset(margin)
	p.fileRow(u, top.CutTop(ui.Row+2))
	p.whereabouts(u, top.CutTop(24))
	ShowProblem(u, &top, &p.Preset.File)
	ShowClash(u, &top, p.Preset)
	p.compareRow(u, top.CutTop(ui.Row))
	top.CutTop(6)
	p.searchRow(u, top.CutTop(ui.Row))
	r.CutTop(top.Y - r.Y + ui.Gap)
	p.values(u, r)
	p.help(u, help, introduction)
	p.drag.settle()
}

func (p *Panel) fileRow(u *ui.UI, row ui.Rect) {
	file := &p.Preset.File
	if p.Close != nil {
		if u.Button(row.CutRight(row.H), ui.Button{Icon: ui.IconClose, Name: "Close the panel", Flat: true, Tip: "Close the panel (F1)"}) {
			p.Close()
		}
		row.CutRight(4)
	}
	if more := row.CutRight(row.H + 4); u.Button(more, ui.Button{Label: "…", Name: "More"}) {
		u.Menu(more, slices.Concat([]ui.Item{
			{Label: "Save as…", Hint: "Ctrl+Shift+S", Do: func() { SaveAs(u, file, nil) }},
			{Label: "Fold all sections", Do: func() { p.list.unfoldAll(false) }},
			{Label: "Unfold all sections", Do: func() { p.list.unfoldAll(true) }},
		}, p.Actions)...)
	}
	row.CutRight(6)
	unsaved := len(p.changed()) > 0 || file.Dirty()
	if u.Button(row.CutRight(64), ui.Button{Label: "Save", Primary: unsaved, Tip: "Write the changed values to the file (Ctrl+S)"}) {
		Save(u, file, nil)
	}
	row.CutRight(6)
	if u.Button(row, ui.Button{Label: file.Entry().Name, Name: "Choose a preset", Icon: ui.IconDown, Left: true, Tip: p.Preset.Description()}) {
		p.presetMenu(u, row)
	}
}

func (p *Panel) presetMenu(u *ui.UI, anchor ui.Rect) {
	var items []ui.Item
	for _, entry := range p.services.Store.List(store.Presets) {
		item := ui.Item{Label: entry.Name, Selected: entry == p.Preset.Entry()}
		if entry.Builtin() {
			item.Hint = "built in"
		}
		if !item.Selected {
			item.Do = func() { p.open(u, entry) }
		}
		items = append(items, item)
	}
	u.Menu(anchor, items...)
}

func (p *Panel) open(u *ui.UI, entry store.Entry) {
	Confirm(u, &p.Preset.File, func() {
		if err := p.Preset.SwitchTo(entry.Ref()); err != nil {
			u.Warn(err.Error())
		}
	})
}

// whereabouts says where the preset is kept. A long path loses its start, as the end says more.
func (p *Panel) whereabouts(u *ui.UI, r ui.Rect) {
	entry := p.Preset.Entry()
	if p.Preset.FromReplay() {
		u.Text(r, "From the replay. Saving makes a preset of your own.", faintNote)
		return
	}
	if entry.Builtin() {
		u.Text(r, "Built in. Saving makes a copy of your own.", faintNote)
		return
	}
	shown := entry.Path
	for rest := []rune(shown); len(rest) > 0 && u.TextWidth(shown, note) > r.W; rest = rest[1:] {
		shown = "…" + string(rest)
	}
	u.Text(r, shown, note)
	if u.Area(r, "Path").Hovered {
		u.Tooltip(r, entry.Path)
	}
}

// compareRow flips between the saved and the edited values, and undoes and resets edits.
func (p *Panel) compareRow(u *ui.UI, row ui.Rect) {
	const tip = "Flip the game between the saved and the edited values (B)"
	same, comparing := len(p.changed()) == 0, p.Preset.Comparing()
	UndoButtons(u, &row, p.Preset.History())
	if u.Button(row.CutRight(78).Pad(2, 0), ui.Button{Label: "Reset all", Flat: true, Disabled: same, Tip: "Go back to the saved values"}) {
		p.Preset.ResetAll()
	}
	pair := row.CutLeft(144)
	u.Fill(pair, ui.Corner, ui.Sunken)
	for i, label := range []string{"Saved", "Edited"} {
		saved := i == 0
		b := ui.Button{Label: label, Flat: true, Selected: saved == (comparing || same), Disabled: same && !saved, Tip: tip}
		if u.Button(pair.Inset(2).Column(i, 2, 2), b) {
			p.Preset.Compare(saved)
		}
	}
}

const searchName = "Search"

func (p *Panel) searchRow(u *ui.UI, row ui.Rect) {
	l, count := &p.list, len(p.changed())
	l.onlyChanged = l.onlyChanged && count > 0
	if count > 0 {
		b := ui.Button{Label: fmt.Sprint(count, " changed"), Name: "Only changed", Selected: l.onlyChanged, Tip: "Show only the changed values"}
		if u.Button(row.CutRight(94), b) {
			l.onlyChanged = !l.onlyChanged
		}
		row.CutRight(6)
	}
	if l.search == "" {
		u.Icon(row.CutLeft(24).Moved(-3, 0).Centre(), 15, ui.IconSearch, ui.Muted)
	} else if u.Button(row.CutLeft(24).Moved(-3, 0), ui.Button{Icon: ui.IconClose, Name: "Clear the search", Flat: true}) {
		l.search = ""
	}
	u.Field(row, ui.Field{Name: searchName, Text: l.search, Placeholder: "Search (Ctrl+F)", Live: true, Commit: func(text string) error {
		l.search = text
		u.ScrollTo(listName, 0)
		return nil
	}})
}
