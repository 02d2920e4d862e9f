package livefile

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"tunecade/internal/disk"
)

// ErrClash is why a save waits for the user to choose between two changes.
var ErrClash = errors.New("the file was changed outside too; choose what to keep first")

// Save writes the edits. An outside change is merged first; if it clashes, or
// the file is broken, nothing is written and the edits stay.
func (f *File) Save() error {
	if f.path == "" {
		return errors.New("not saved: there is no file to save to")
	}
	f.awaitWriter()
	f.reload()
	switch {
	case f.missing():
		return f.write(f.path, nil)
	case errors.Is(f.problem, disk.ErrBeingWritten):
		return fmt.Errorf("%s is not saved: %w", filepath.Base(f.path), disk.ErrBeingWritten)
	case f.problem != nil:
		return fmt.Errorf("not saved; mend the file first, or save under another name: %w", f.problem)
	case f.content.Clashing():
		return ErrClash
	}
	return f.write(f.path, f.data)
}

// awaitWriter gives a program that is changing the file time to finish: to close it, and to leave it still.
func (f *File) awaitWriter() {
	last, deadline := f.data, time.Now().Add(disk.Patience)
	for time.Now().Before(deadline) {
		data, err := f.medium.Read(f.path, time.Until(deadline))
		if err != nil || bytes.Equal(data, last) {
			return
		}
		last = data
		time.Sleep(settleTime)
	}
}

// SaveTo writes to a path, which becomes the open file. It replaces any other file that is there.
func (f *File) SaveTo(path string) error {
	if f.IsAt(path) {
		return f.Save()
	}
	return f.write(path, nil)
}

// IsAt reports whether a path leads to the open file.
func (f *File) IsAt(path string) bool {
	return f.path != "" && disk.SameFile(path, f.path)
}

// BeforeSave gives finish the last word on the text that a save writes to path. old is the open file's.
func BeforeSave(f *File, finish func(path string, old, text []byte) []byte) { f.finish = finish }

// write saves to path. Unless old is nil, it is what has just been read there.
func (f *File) write(path string, old []byte) error {
	text := f.content.Text()()
	if f.finish != nil {
		text = f.finish(path, f.data, text)
	}
	if !bytes.Equal(text, old) {
		if err := f.content.Validate(path, text); err != nil {
			return fmt.Errorf("not saved, because it could not be opened again: %w", err)
		}
		if err := f.medium.Replace(path, old, text); err != nil {
			return err
		}
	}
	f.saved(path, text)
	return nil
}

func (f *File) saved(path string, text []byte) {
	f.history.closeStep()
	f.content.MarkSaved()
	f.settle(path, text)
}
