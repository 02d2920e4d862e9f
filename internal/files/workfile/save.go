package workfile

import (
	"cmp"
	"errors"
	"fmt"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
)

// ErrExists is why SaveAs waits for leave to replace another file.
var ErrExists = errors.New("already exists")

// Save writes the edits. A built-in or a new file becomes the user's own under a
// free name, which [File.Entry] then shows.
func (f *File) Save() error {
	f = f.Whole()
	if f.entry.Builtin() {
		return f.SaveAs(f.SuggestName(), false)
	}
	f.Follow()
	return f.saveTo(f.entry)
}

// SuggestName returns a free name to save under, made from the title if the user has given one.
func (f *File) SuggestName() string {
	name := f.entry.Name
	if f.entry.Builtin() {
		name = "my-" + name
	}
	return f.store.FreeName(f.shelf, cmp.Or(store.NameFor(f.title()), name))
}

// SaveAs writes to a name or a path, which becomes the open file. Unless replace
// is set, it refuses another file that is already there with [ErrExists].
func (f *File) SaveAs(typed string, replace bool) error {
	entry, err := f.store.Place(f.shelf, typed)
	switch {
	case err != nil:
		return err
	case f.IsAt(entry.Path):
		return f.Save()
	case !replace && disk.Exists(entry.Path):
		return fmt.Errorf("%s %w", disk.Shown(entry.Path), ErrExists)
	case f.entry.Builtin():
		f.adopt(entry.Name)
	}
	return f.saveTo(entry)
}

func (f *File) saveTo(entry store.Entry) error {
	if err := f.beforeSave(); err != nil {
		return err
	}
	if err := f.SaveTo(entry.Path); err != nil {
		return err
	}
	f.settle(entry)
	return nil
}
