package tuner

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/files/workfile"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// nameOf is a value's name in the panel's words, such as "Jump gravity".
func nameOf(f tuning.Field) string { return ui.Title(f.Section + "_" + f.Name) }

// levelNote says which values the level sets, if any.
func (p *Panel) levelNote() string {
	switch fields := p.Preset.LevelSets().Fields(); len(fields) {
	case 0:
		return ""
	case 1:
		return "The level sets " + strings.ToLower(nameOf(fields[0])) + ", marked in green."
	default:
		return fmt.Sprintf("The level sets %d values, marked in green.", len(fields))
	}
}

// remark says where a value that the level sets comes from, and of any other when an edit is felt.
func (p *Panel) remark(f tuning.Field) (ui.Icon, string) {
	icon, words := effect(f)
	if p.Live.Layered(f) {
		_, preset := p.Preset.Own()
		words = fmt.Sprintf("Set by the level, over the preset's %.24s", f.Format(preset))
	}
	return icon, words
}

// EditLevel lets the side choose between an open level's own values and the preset's or, given nil, no longer.
func (p *Panel) EditLevel(l *workfile.Level) {
	p.Preset.Edit(l)
	p.use(p.Preset)
	p.Top = nil
	if l != nil {
		p.Top = p.levelRow
	}
}

// levelRow chooses where edits go, and lists the values that the level sets.
func (p *Panel) levelRow(u *ui.UI, side *ui.Rect) {
	r := side.CutTop(ui.Row + 13)
	u.Panel(r)
	u.Fill(r.CutLeft(1), 0, ui.Border)
	u.Fill(r.CutBottom(1), 0, ui.Border)
	r = r.Pad(ui.Margin, 6)
	u.Text(r.CutLeft(68), "Edits go to", ui.Style{Colour: ui.Muted})
	pair := r.CutLeft(128)
	u.Fill(pair, ui.Corner, ui.Sunken)
	for i, b := range []ui.Button{
		{Label: "Preset", Name: "Edits go to the preset", Tip: "For every level. A value that this level already sets is still edited there"},
		{Label: "Level", Name: "Edits go to the level", Tip: "For this level alone, whatever the player's preset"},
	} {
		toLevel := i == 1
		b.Flat, b.Selected = true, toLevel == p.Preset.ToLevel
		if u.Button(pair.Inset(2).Column(i, 2, 2), b) {
			p.Preset.ToLevel = toLevel
		}
	}
	r.CutLeft(6)
	fields := p.Preset.LevelSets().Fields()
	list := ui.Button{Label: fmt.Sprint(len(fields), " in level"), Name: "The level's values", Icon: ui.IconDown, Disabled: len(fields) == 0}
	list.Tip = "The values that the level sets. Choose one to leave it to the preset"
	if !u.Button(r, list) {
		return
	}
	var items []ui.Item
	for _, f := range fields {
		label := "Leave " + strings.ToLower(nameOf(f)) + " to the preset"
		items = append(items, ui.Item{Label: label, Hint: fmt.Sprintf("%.12s", f.Format(p.Tuning())), Do: func() { p.Preset.Release(f) }})
	}
	u.Menu(r, items...)
}

// save saves whichever of the level and the preset has edits, and names any that neither can keep. With none it saves the preset.
func (p *Panel) save(u *ui.UI) {
	p.Preset.KeepInLevel()
	level := p.Preset.Level()
	levelEdited := level != nil && level.Dirty()
	if levelEdited {
		Save(u, &level.File, nil)
	}
	presetEdited := slices.ContainsFunc(tuning.Diff(p.Preset.Own()), func(f tuning.Field) bool { return !p.Live.Layered(f) })
	if presetEdited || p.Preset.Dirty() || !levelEdited && p.Live.Unkept() == nil {
		Save(u, &p.Preset.File, nil)
	}
	p.warnOfUnkept(u)
}

func (p *Panel) saveAs(u *ui.UI) { SaveAs(u, &p.Preset.File, func() { p.warnOfUnkept(u) }) }

func (p *Panel) warnOfUnkept(u *ui.UI) {
	if keys := p.Live.Unkept().Keys(); len(keys) > 0 {
		u.Warn("Not saved: the level sets " + strings.Join(keys, " and ") + ", whatever the preset says. To keep the edit, make it in the level editor")
	}
}

// LevelBanners cuts a banner off the top of r while something is wrong with the file of a level that is being edited.
func LevelBanners(u *ui.UI, r *ui.Rect, file *workfile.Level) {
	ui.ShowProblem(u, r, file.Problem())
	if file.Clashing() {
		ui.AskWhichToKeep(u, r, "The level was changed both here and in the file. Taking the file's version can be undone.", file.Resolve)
	}
}
