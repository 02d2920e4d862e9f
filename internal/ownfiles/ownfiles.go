// Package ownfiles is the dialog in which the user's own presets, levels and packs are renamed, deleted and
// brought back, and all that they have is exported and imported.
package ownfiles

import (
	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/tuning"
)

// Button is the one that opens the dialog.
var Button = ui.Button{Label: "Your files", Tip: "Rename, delete or restore your presets, levels and packs, or export and import everything"}

// A Dialog lists what is on the shelves, and then what has been deleted from them.
type Dialog struct {
	Services *viewport.Services
	Preset   *workfile.File // the open one
	Changed  func()         // called after each change to a shelf

	rows []row
	age  float64 // seconds since they were listed
}

type row struct {
	store.Entry
	shelf   store.Shelf
	deleted bool
}

// Show opens the dialog.
func (d *Dialog) Show(u *ui.UI) {
	d.list()
	u.Dialog(func() bool { return d.frame(u) })
}

func (d *Dialog) list() {
	var own, deleted []row
	for _, shelf := range []store.Shelf{store.Presets, store.Levels, store.Packs} {
		for _, entry := range d.Services.Store.List(shelf) {
			if !entry.Builtin() {
				own = append(own, row{entry, shelf, false})
			}
		}
		for _, entry := range d.Services.Store.Deleted(shelf) {
			deleted = append(deleted, row{entry, shelf, true})
		}
	}
	d.rows, d.age = append(own, deleted...), 0
}

func (d *Dialog) frame(u *ui.UI) (done bool) {
	const staleAfter = 0.25 // seconds; a dropped backup or another window may add files
	d.age += u.Elapsed()
	if d.age > staleAfter {
		d.list()
	}
	r := u.Screen().Centred(min(600, u.Screen().W-24), min(480, u.Screen().H-24))
	u.Card(r)
	r = r.Inset(min(20, r.W/26))
	u.Text(r.CutTop(42).Moved(0, -4), Button.Label, ui.Style{Size: 26, Weight: ui.Display})
	footer := r.CutBottom(u.Target(ui.BigRow))
	note := ui.Style{Colour: ui.Muted}
	u.Paragraph(r.CutBottom(u.ParagraphHeight(r.W, advice, note)+ui.Gap), advice, note)
	r.CutBottom(ui.Gap)
	rows := d.rows
	if len(rows) == 0 {
		u.Text(r, "The files that you save will be here", ui.Style{Size: ui.Large, Colour: ui.Muted, Align: ui.Centre})
	}
	u.List(r, "File list", len(rows), u.Target(32)+8, func(i int, line ui.Rect) { d.showRow(u, line.Inset(4), rows[i]) })
	done = u.Button(footer.Column(2, 3, ui.Gap), ui.Button{Label: "Done", Primary: true})
	if u.Button(footer.Column(0, 3, ui.Gap), ui.Button{Label: "Export all", Tip: "Write a backup of everything, as one zip"}) {
		d.export(u)
	}
	if u.Button(footer.Column(1, 3, ui.Gap), ui.Button{Label: "Import…", Tip: "Add what a backup holds. Nothing is replaced"}) {
		d.chooseBackup(u)
	}
	return done || u.Back()
}

func (d *Dialog) showRow(u *ui.UI, r ui.Rect, file row) {
	button := func(label string, act func(*ui.UI, row)) {
		if u.Button(r.CutLeft(96).Pad(3, 0), ui.Button{Label: label, Name: label + " " + string(file.shelf) + " " + file.Name}) {
			act(u, file)
		}
	}
	words := r.CutLeft(r.W - 2*96)
	kind, colour := string(file.shelf), ui.Ink
	if file.deleted {
		kind, colour = "deleted "+kind, ui.Faint
		button("Restore", d.restore)
		button("Erase", d.erase)
	} else {
		button("Rename", d.rename)
		button("Delete", d.delete)
	}
	if words.W < 240 { // a phone, upright
		u.Text(words.CutBottom(18), kind, ui.Style{Colour: ui.Muted})
	} else {
		u.Text(words.CutRight(104).Pad(ui.Gap/2, 0), kind, ui.Style{Colour: ui.Muted, Align: ui.Right})
	}
	u.Text(words, file.Name, ui.Style{Size: ui.Large, Colour: colour})
}

func (d *Dialog) rename(u *ui.UI, file row) {
	u.Prompt("Rename", "The "+string(file.shelf)+" keeps its contents, records and ghosts.", file.Name, func(name string) error {
		renamed, err := d.Services.Store.Rename(file.shelf, file.Entry, name)
		if err == nil {
			d.Services.ChangeSettings(func(s *store.Settings) { s.Renamed(file.Path, renamed.Path) })
			d.finish(u, "Renamed to "+renamed.Name, nil)
		}
		return err
	})
}

// delete asks about the open preset's unsaved edits first, and leaves the default in its place.
func (d *Dialog) delete(u *ui.UI, file row) {
	remove := func() {
		open := d.Preset.IsAt(file.Path) // not if its edits have just been saved under another name
		err := d.Services.Store.Delete(file.Entry)
		if err == nil && open {
			err = d.Preset.SwitchTo(tuning.DefaultName)
		}
		d.finish(u, "Deleted "+file.Name, err)
	}
	if d.Preset.IsAt(file.Path) {
		tuner.Confirm(u, d.Preset, remove)
	} else {
		remove()
	}
}

func (d *Dialog) restore(u *ui.UI, file row) {
	restored, err := d.Services.Store.Restore(file.shelf, file.Entry)
	d.finish(u, "Restored "+restored.Name, err)
}

func (d *Dialog) erase(u *ui.UI, file row) {
	erase := func() { d.finish(u, "Erased "+file.Name, disk.Failure("erase", file.Path, disk.Remove(file.Path))) }
	u.Ask("Erase "+file.Name+"?", "There is no way back from this.", ui.Item{Label: "Erase for good", Do: erase}, ui.Item{Label: "Cancel"})
}

// finish says how a change went, and brings the list and the program up to date.
func (d *Dialog) finish(u *ui.UI, success string, err error) {
	if err != nil {
		u.Warn(err.Error())
	} else {
		u.Notify(success)
	}
	d.Preset.Follow()
	d.list()
	d.Changed()
}
