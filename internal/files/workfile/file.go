// Package workfile holds a preset, a level or a pack while it is being edited. To the undo, saving
// and watching of package livefile it adds shelves, built-ins, and drafts that outlive a crash.
//
// Everything is called from one goroutine, the frame loop's, which calls
// [File.Poll] once a frame. The values handed out never change, so a caller
// sees that something happened by comparing pointers, and may pass them to
// other goroutines.
package workfile

import (
	"cmp"
	"time"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/internal/livefile"
)

// A File is what an open preset, level and pack have in common.
type File struct {
	*livefile.File

	store *store.Store
	shelf store.Shelf
	entry store.Entry
	since time.Time // when the file was last known to be at entry
	draft drafter
	title func() string     // what the user has called it, if that should name its file
	adopt func(name string) // turns a built-in into the user's own file of that name
	whole *Pack             // nil unless the file is one of a pack's, which then saves it and keeps its draft

	beforeSave func() error
	openLevel  func() string // the file of a pack's level that is being edited, if any
}

// newFile puts a file on a shelf. schemaName says which JSON Schema describes it.
func newFile(s *store.Store, shelf store.Shelf, live *livefile.File, schemaName func() string) File {
	livefile.BeforeSave(live, func(path string, old, text []byte) []byte {
		if live.Path() == "" || schemafile.Linked(old) || schemafile.Linked(text) {
			return schemafile.Link(path, schemaName(), text)
		}
		return text
	})
	return shelve(s, shelf, live)
}

func shelve(s *store.Store, shelf store.Shelf, live *livefile.File) File {
	return File{
		File: live, store: s, shelf: shelf, draft: drafter{slot: s.NewSlot()},
		title: func() string { return "" }, adopt: func(string) {}, beforeSave: func() error { return nil },
		openLevel: func() string { return "" },
	}
}

// Entry is the file's name and path. It changes with SaveAs, and with the first
// Save of a built-in.
func (f *File) Entry() store.Entry { return f.entry }

// Name is what to call the file in a question. A pack that was never saved has only its title.
func (f *File) Name() string {
	if f.shelf == store.Packs && f.entry.Builtin() {
		return cmp.Or(f.title(), f.entry.Name)
	}
	return f.entry.Name
}

// Whole is the file that a save writes: this one, or the pack that it is in.
func (f *File) Whole() *File {
	if f.whole != nil {
		return &f.whole.File
	}
	return f
}

// Shelf says whether it is a preset, a level or a pack.
func (f *File) Shelf() store.Shelf { return f.shelf }

// Problem is what to show the user, or nil: why the file cannot be read at the
// moment, or else why no draft can be kept.
func (f *File) Problem() error { return cmp.Or(f.File.Problem(), f.draft.err) }

// Switch opens another file in place of this one, dropping unsaved edits and
// their undo steps: ask first if it is dirty. With an error nothing changes.
// In place of a pack's preset, the pack takes a copy of the file.
func (f *File) Switch(file store.File) error {
	if f.whole != nil {
		return f.whole.UsePreset(file)
	}
	if err := f.File.Switch(file.Ref(), file.Path, file.Data); err != nil {
		return err
	}
	f.settle(file.Entry)
	return nil
}

// SwitchTo is [File.Switch] for a built-in's name, a saved one's name or a path.
func (f *File) SwitchTo(ref string) error {
	file, err := f.store.Find(f.shelf, ref)
	if err != nil {
		return err
	}
	return f.Switch(file)
}

// settle records which file is open, now that the last draft is out of date.
func (f *File) settle(entry store.Entry) {
	f.entry, f.since = entry, time.Now()
	f.draft.discard()
}

// Follow goes to the file's new name, if this program or another has renamed it.
func (f *File) Follow() {
	if renamed := f.store.Follow(f.entry, f.since); renamed != f.entry {
		f.entry, f.since = renamed, time.Now()
		livefile.Move(f.File, renamed.Path)
	}
}

// Poll takes in an outside change and keeps the draft current. It reports
// whether the file was reloaded. When nothing has happened it costs next to nothing.
func (f *File) Poll() (reloaded bool) {
	before := f.Revision()
	if f.whole != nil && f.draft.covers != before {
		f.draft.covers = before
		livefile.Touch(f.whole.File.File)
	}
	reloaded = f.File.Poll()
	if f.Revision() != before && !reloaded { // it may have gone
		f.Follow()
	}
	if f.draft.due(f.Revision()) {
		f.keepDraft()
	}
	return reloaded
}

// Close stops watching. Unsaved edits stay in a draft, to be offered at the next start.
func (f *File) Close() error {
	f.draft.wait()
	f.keepDraft()
	f.draft.wait()
	f.draft.slot.Release()
	return f.stop()
}

// Discard is Close for a user who chose to drop the unsaved edits.
func (f *File) Discard() error {
	f.draft.discard()
	return f.stop()
}

func (f *File) stop() error {
	f.File.Close()
	f.draft.closed = true
	return f.draft.err
}
