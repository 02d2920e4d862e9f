package tuner

import (
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/ui"
)

// presetButton names the open preset, and drops the menu of the others.
func (p *Panel) presetButton(u *ui.UI, r ui.Rect) {
	if u.Button(r, ui.Button{Label: p.Preset.Entry().Name, Name: "Choose a preset", Icon: ui.IconDown, Left: true, Tip: p.Preset.Description()}) {
		p.presetMenu(u, r)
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
	Confirm(u, &p.Preset.File, func() { u.WarnOf(p.Preset.SwitchTo(entry.Ref())) })
}

// moreMenu adds to the panel's usual menu.
func (p *Panel) moreMenu(u *ui.UI, usual []ui.Item) []ui.Item {
	saveAs := ui.Item{Label: "Save as…", Do: func() { p.saveAs(u) }}
	if !u.Touched() {
		saveAs.Hint = "Ctrl+Shift+S"
	}
	return slices.Concat([]ui.Item{saveAs}, usual, p.Actions)
}

// origin says which values come from the level, or else where a preset that has no file comes from.
func (p *Panel) origin() string {
	inPack := p.Preset.Whole() != &p.Preset.File
	switch {
	case p.Top == nil && !p.Preset.LevelSets().Empty():
		return p.levelNote()
	case inPack && p.Preset.ToLevel:
		return "The pack's. Edits go to this level alone."
	case inPack:
		return "The pack's. Edits go to all its levels."
	case p.Preset.FromReplay():
		return "From the replay. Saving makes a preset of your own."
	case p.Preset.Entry().Stamp != "":
		return "From the pack. Saving makes a preset of your own."
	case p.Preset.Entry().Builtin():
		return "Built in. Saving makes a copy of your own."
	}
	return ""
}
