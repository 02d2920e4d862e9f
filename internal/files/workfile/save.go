package workfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"time"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/internal/tomlfile"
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
	f.awaitWriter()
	f.reload()
	switch {
	case f.missing():
		return f.write(f.entry, nil)
	case errors.Is(f.problem, store.ErrBeingWritten):
		return fmt.Errorf("%s is not saved: %w", f.entry.Name, store.ErrBeingWritten)
	case f.problem != nil:
		return fmt.Errorf("not saved; mend the file first, or save under another name: %w", f.problem)
	case f.content.clashing():
		return ErrClash
	}
	return f.write(f.entry, f.disk)
}

// awaitWriter gives a program that is changing the file time to finish: to close it, and to leave it still.
func (f *File) awaitWriter() {
	last, deadline := f.disk, time.Now().Add(store.Patience)
	for time.Now().Before(deadline) {
		data, err := store.ReadFinished(f.entry.Path, tomlfile.MaxBytes, time.Until(deadline))
		if err != nil || bytes.Equal(data, last) {
			return
		}
		last = data
		time.Sleep(settleTime)
	}
}

// SuggestName returns a free name to save under, made from the title if the user has given one.
func (f *File) SuggestName() string {
	name := f.entry.Name
	if f.entry.Builtin() {
		name = "my-" + name
	}
	return f.store.FreeName(f.shelf, cmp.Or(store.NameFor(f.content.title()), name))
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
	return f.write(entry, nil)
}

// write saves to entry. Unless old is nil, it is what has just been read there.
func (f *File) write(entry store.Entry, old []byte) error {
	text := f.content.text()()
	if f.entry.Builtin() || schemafile.Linked(f.disk) || schemafile.Linked(text) {
		text = schemafile.Link(entry.Path, f.content.schemaName(), text)
	}
	if !bytes.Equal(text, old) {
		if err := f.content.validate(entry.Path, text); err != nil {
			return fmt.Errorf("not saved, because it could not be opened again: %w", err)
		}
		if err := store.ReplaceFile(entry.Path, old, text); err != nil {
			return err
		}
	}
	f.history.closeStep()
	f.content.markSaved()
	f.settle(store.File{Entry: entry, Data: text})
	return nil
}

func realPath(path string) string { return store.Target(store.Absolute(path)) }
