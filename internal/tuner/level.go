package tuner

import (
	"fmt"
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

// EditLevel lets the side edit an open level's own values as well as the preset's or, given nil, no longer.
func (p *Panel) EditLevel(l *workfile.Level) {
	p.level = l
	p.Preset.Edit(l)
	p.use(p.Preset)
}

// levelRow chooses where edits go, and lists the values that the level sets.
func (p *Panel) levelRow(u *ui.UI, r ui.Rect) {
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

// bothFiles is where the side keeps its values while a level is being edited.
type bothFiles struct {
	level, preset *workfile.File
	saved         *workfile.File // the one that the last save wrote
}

func (b *bothFiles) Path() string   { return b.saved.Whole().Path() }
func (b *bothFiles) Problem() error { return b.preset.Problem() }

// Save saves whichever has edits. With none, that is the preset.
func (b *bothFiles) Save() error {
	if b.level.Dirty() {
		b.saved = b.level
		if err := b.level.Save(); err != nil || !b.preset.Dirty() {
			return err
		}
	}
	b.saved = b.preset
	return b.preset.Save()
}
