// Package workfile holds a preset or a level while it is being edited: undo,
// saving, changes made by other programs, and drafts that outlive a crash.
//
// Everything is called from one goroutine, the frame loop's, which calls
// [File.Poll] once a frame. The values handed out never change, so a caller
// sees that something happened by comparing pointers, and may pass them to
// other goroutines.
package workfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"tunecade/internal/files/store"
	"tunecade/internal/tomlfile"
)

// content is what differs between a preset and a level.
type content interface {
	// open starts afresh from a file.
	open(name string, data []byte) error
	// merge takes in a newer version of the file, keeping unsaved edits.
	merge(name string, data []byte) error
	// restore edits the values to those of a draft.
	restore(name string, data []byte) error
	// validate reports whether open would succeed.
	validate(name string, data []byte) error
	// text captures the present values. The result may run on any goroutine.
	text() func() []byte
	// title is what the user has called it, if that should name its file.
	title() string
	// schemaName says which JSON Schema describes it.
	schemaName() string
	// adopt turns a built-in into the user's own file of the given name.
	adopt(name string)
	markSaved()
	edited() bool
	clashing() bool
}

// A File is what an open preset and an open level have in common.
type File struct {
	store   *store.Store
	shelf   store.Shelf
	history *History
	content content

	entry   store.Entry
	disk    []byte // the last good bytes read or written
	agreed  []byte // the same, but from before any clash that is still open
	problem error
	watch   *watcher // nil for a built-in
	draft   drafter
}

// Entry is the file's name and path. It changes with SaveAs, and with the first
// Save of a built-in.
func (f *File) Entry() store.Entry { return f.entry }

// Shelf says whether it is a preset or a level.
func (f *File) Shelf() store.Shelf { return f.shelf }

// Clashing reports whether an outside change waits for the user to choose.
func (f *File) Clashing() bool { return f.content.clashing() }

// History is the history that the file's edits go into.
func (f *File) History() *History { return f.history }

// Dirty reports whether closing now would drop work: there are unsaved edits,
// or the file has been deleted.
func (f *File) Dirty() bool { return f.content.edited() || f.missing() }

func (f *File) missing() bool { return errors.Is(f.problem, fs.ErrNotExist) }

// Problem is what to show the user, or nil: why the file cannot be read at the
// moment (often [tomlfile.Problems]), or else why no draft can be kept. The last
// good values stay in force, and it clears by itself.
func (f *File) Problem() error { return cmp.Or(f.problem, f.draft.err) }

// Switch opens another file in place of this one, dropping unsaved edits and
// their undo steps: ask first if [File.Dirty]. With an error nothing changes.
func (f *File) Switch(file store.File) error {
	if err := f.content.open(file.Ref(), file.Data); err != nil {
		return err
	}
	f.history.forget(f)
	f.settle(file)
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

// settle records that the values and the file now agree.
func (f *File) settle(file store.File) {
	if f.watch == nil || file.Path != f.entry.Path {
		f.watch.close()
		f.watch = watch(file.Path)
	}
	f.entry, f.disk, f.agreed, f.problem = file.Entry, file.Data, file.Data, nil
	f.draft.discard()
}

// Poll takes in an outside change and keeps the draft current. It reports
// whether the file was reloaded. When nothing has happened it costs next to nothing.
func (f *File) Poll() (reloaded bool) {
	if f.watch.due() {
		reloaded = f.reload()
	}
	if f.draft.due() {
		f.keepDraft()
	}
	return reloaded
}

// reload reads the file and merges whatever is new in it. It does not wait for a writer, but tries again later.
func (f *File) reload() (changed bool) {
	wasMissing := f.missing()
	data, err := store.ReadFinished(f.entry.Path, tomlfile.MaxBytes, 0)
	if errors.Is(err, store.ErrBeingWritten) {
		f.watch.readIn(settleTime) // closing a file sends no event
	}
	changed = err == nil && !bytes.Equal(data, f.disk)
	if changed {
		if !f.content.clashing() {
			f.agreed = f.disk
		}
		f.history.apart(func() { err = f.content.merge(f.entry.Path, data) })
	}
	f.problem = err
	if err == nil {
		f.disk = data
	}
	if f.missing() {
		f.problem = fmt.Errorf("%w; saving will write it again", err)
	}
	f.draft.stale = f.draft.stale || changed || wasMissing != f.missing()
	return changed && err == nil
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
	f.watch.close()
	f.watch, f.draft.closed = nil, true
	f.history.forget(f)
	return f.draft.err
}

// change replaces a value through put, as one step of the history.
func change[V any](f *File, label string, before, after V, put func(V), isNow func(V) bool) {
	apply := func(v V) func() {
		return func() {
			put(v)
			f.draft.stale = true
		}
	}
	if !isNow(after) {
		f.history.record(step{cmp.Or(label, "edit"), f, apply(before), apply(after), func() bool { return isNow(before) }})
		apply(after)()
	}
}
