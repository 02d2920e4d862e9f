package workfile

import (
	"bytes"
	"errors"
	"fmt"

	"tunecade/internal/store"
)

var (
	// ErrClash is why a save waits for the user to choose between two changes.
	ErrClash = errors.New("the file was changed outside too; choose what to keep first")
	// ErrExists is why SaveAs waits for leave to replace another file.
	ErrExists = errors.New("already exists")
)

// Save writes the edits. A built-in or a new file becomes the user's own under a
// free name, which [File.Entry] then shows. An outside change is merged first; if
// it clashes, or the file is broken, nothing is written and the edits stay.
func (f *File) Save() error {
	if f.entry.Builtin() {
		return f.SaveAs(f.SuggestName(), false)
	}
	f.reload()
	switch {
	case f.missing():
	case f.problem != nil:
		return fmt.Errorf("not saved; mend the file first, or save under another name: %w", f.problem)
	case f.content.clashing():
		return ErrClash
	}
	return f.write(f.entry, !f.missing())
}

// SuggestName returns a free name to offer for SaveAs.
func (f *File) SuggestName() string {
	if f.entry.Builtin() {
		return f.store.FreeName(f.shelf, "my-"+f.entry.Name)
	}
	return f.store.FreeName(f.shelf, f.entry.Name)
}

// SaveAs writes to a name or a path, which becomes the open file. Unless replace
// is set, it refuses another file that is already there with [ErrExists].
func (f *File) SaveAs(typed string, replace bool) error {
	entry, err := f.store.Place(f.shelf, typed)
	switch {
	case err != nil:
		return err
	case !f.entry.Builtin() && realPath(entry.Path) == realPath(f.entry.Path):
		return f.Save()
	case !replace && store.Exists(entry.Path):
		return fmt.Errorf("%s %w", entry.Path, ErrExists)
	}
	if f.entry.Builtin() {
		f.content.adopt(entry.Name)
	}
	return f.write(entry, false)
}

// write saves to entry. If current is set, f.disk is known to be what is there.
func (f *File) write(entry store.Entry, current bool) error {
	text := f.content.text()()
	if !current || !bytes.Equal(text, f.disk) {
		if err := f.content.validate(entry.Path, text); err != nil {
			return fmt.Errorf("not saved, because it could not be opened again: %w", err)
		}
		if err := store.WriteFile(entry.Path, text); err != nil {
			return err
		}
	}
	f.history.closeStep()
	f.content.markSaved()
	f.settle(store.File{Entry: entry, Data: text})
	return nil
}

func realPath(path string) string { return store.Target(store.Absolute(path)) }
