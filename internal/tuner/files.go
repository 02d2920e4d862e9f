package tuner

import (
	"errors"
	"fmt"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/ui"
)

// Poll takes in any outside change to the file, and says so. Call it on every frame.
func Poll(u *ui.UI, f *workfile.File) { ui.Poll(u, f, f.Entry().Name) }

// Save saves the file and says where, or why not. If it succeeds it calls then, which may be nil.
func Save(u *ui.UI, f *workfile.File, then func()) { announceSave(u, f, f.Save(), then) }

func announceSave(u *ui.UI, f *workfile.File, err error, then func()) {
	ui.AnnounceSave(u, f.Whole().Path(), err)
	if err == nil && then != nil {
		then()
	}
}

// SaveAs is [Save] under a name that it asks for. It asks again before replacing another file.
func SaveAs(u *ui.UI, f *workfile.File, then func()) {
	f = f.Whole()
	question := "Type a name. This browser will list it with the built-in ones."
	if store.HasFolders {
		question = "Type a name, or a path that ends in .toml."
		if f.Shelf() == store.Packs {
			question = "Type a name, a path that ends in .zip, or the path of a folder, with a slash in it."
		}
	}
	u.Prompt("Save as", question, f.SuggestName(), func(name string) error {
		switch err := f.SaveAs(name, false); {
		case errors.Is(err, workfile.ErrExists):
			u.Ask("Replace the file?", err.Error()+".",
				ui.Item{Label: "Replace", Do: func() { announceSave(u, f, f.SaveAs(name, true), then) }},
				ui.Item{Label: "Cancel"})
		case err != nil:
			return err
		default:
			announceSave(u, f, nil, then)
		}
		return nil
	})
}

// Confirm calls then once the file's unsaved edits, if any, have been saved or given up.
// Dropping them is left to then.
func Confirm(u *ui.UI, f *workfile.File, then func()) {
	if !f.Dirty() || f.Whole() != f { // a pack keeps the edits to its files
		then()
		return
	}
	question := "They will be written to " + disk.Shown(f.Entry().Path)
	if f.Entry().Builtin() {
		question = "They will become your own " + string(f.Shelf()) + ", " + f.SuggestName() + "."
	}
	u.Ask("Save your changes to "+f.Name()+"?", question,
		ui.Item{Label: "Save", Do: func() { Save(u, f, then) }},
		ui.Item{Label: "Save as…", Do: func() { SaveAs(u, f, then) }},
		ui.Item{Label: "Don't save", Do: then},
		ui.Item{Label: "Cancel"})
}

// OfferDrafts offers the unsaved work that earlier runs left on the given shelves, the newest first,
// until one is restored. What is not restored or discarded is offered again at the next start.
func OfferDrafts(u *ui.UI, s *store.Store, restore func(store.Orphan) error, shelves ...store.Shelf) {
	drafts, err := s.Orphans(shelves...)
	u.WarnOf(err)
	offer(u, drafts, restore)
}

func offer(u *ui.UI, drafts []store.Orphan, restore func(store.Orphan) error) {
	if len(drafts) == 0 {
		return
	}
	d, rest := drafts[0], drafts[1:]
	next := func(err error) {
		u.WarnOf(err)
		d.Slot.Release()
		offer(u, rest, restore)
	}
	accept := func() {
		if err := restore(d); err != nil {
			next(err)
			return
		}
		for _, other := range rest {
			other.Slot.Release()
		}
	}
	name := disk.Shown(d.Saved.Ref())
	if d.Title != "" {
		name = fmt.Sprintf(`"%.60s"`, d.Title)
	}
	u.Ask("Restore unsaved changes?",
		"The "+string(d.Shelf)+" "+name+" was left with unsaved changes on "+d.Time.Local().Format("2 January at 15:04")+".",
		ui.Item{Label: "Restore", Do: accept},
		ui.Item{Label: "Discard", Do: func() { next(d.Slot.Discard()) }},
		ui.Item{Label: "Not now", Do: func() { next(nil) }})
}
