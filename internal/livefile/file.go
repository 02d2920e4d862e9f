// Package livefile holds a file while a program edits it: undo, saving, and changes
// made by other programs. What the file means is left to a [Content].
//
// Everything is called from one goroutine, the frame loop's, which calls [File.Poll] once a frame.
package livefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
)

// Content is what a file holds, as saved and as edited. Its errors call the file by the given name.
type Content interface {
	// Open starts afresh from a file.
	Open(name string, data []byte) error
	// Merge takes in a newer version of the file, keeping unsaved edits.
	Merge(name string, data []byte) error
	// Restore edits the values to those of a draft.
	Restore(name string, data []byte) error
	// Validate reports whether Open would succeed.
	Validate(name string, data []byte) error
	// Text captures the present values. The result may run on any goroutine.
	Text() func() []byte
	MarkSaved()
	Edited() bool
	Clashing() bool
}

// A File keeps some content and a file in step.
type File struct {
	content Content
	medium  Medium
	history *History

	path     string
	data     []byte // the last good bytes read or written; nil if the file is yet to be made
	agreed   []byte // the same, but from before any clash that is still open
	problem  error
	watch    *watcher // nil with no path
	revision int
	finish   func(path string, old, text []byte) []byte // see BeforeSave
}

// New returns a File that has no path yet.
func New(c Content, h *History) *File { return NewOn(textFile{}, c, h) }

// NewOn is [New] for content that is kept as something other than one text file.
func NewOn(m Medium, c Content, h *History) *File { return &File{content: c, medium: m, history: h} }

// Path is where the file is. It is empty for bytes that came from no file.
func (f *File) Path() string { return f.path }

// History is the history that the file's edits go into.
func (f *File) History() *History { return f.history }

// Revision is a count that rises whenever the edits or the file change.
func (f *File) Revision() int { return f.revision }

// Clashing reports whether an outside change waits for the user to choose.
func (f *File) Clashing() bool { return f.content.Clashing() }

// Dirty reports whether closing now would drop work: there are unsaved edits,
// or the file has been deleted.
func (f *File) Dirty() bool { return f.content.Edited() || f.missing() }

func (f *File) missing() bool { return errors.Is(f.problem, fs.ErrNotExist) }

// Problem is why the file cannot be read at the moment (often [tomlfile.Problems]),
// or nil. The last good values stay in force, and it clears by itself.
func (f *File) Problem() error { return f.problem }

// Switch opens data, which was read from path, in place of the present file. Messages call it name. Unsaved
// edits and their undo steps are dropped: ask first if [File.Dirty]. With an error nothing changes.
func (f *File) Switch(name, path string, data []byte) error {
	if err := f.content.Open(name, data); err != nil {
		return err
	}
	f.history.forget(f)
	f.settle(path, data)
	return nil
}

// Load reads a new File's content from path. If nothing is there yet, or a browser
// keeps its storage from the page, the content stays as it is.
func Load(f *File, path string) error {
	data, err := disk.ReadFile(path, tomlfile.MaxBytes)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, disk.ErrBrowser):
		return err
	case len(bytes.TrimSpace(data)) > 0:
		return f.Switch(path, path, data)
	}
	f.settle(path, data)
	return nil
}

// settle records that the values and the file now agree.
func (f *File) settle(path string, data []byte) {
	if path != f.path {
		f.watch.close()
		f.watch = watch(path, f.medium)
	}
	f.path, f.data, f.agreed, f.problem = path, data, data, nil
	f.revision++
}

// Poll takes in an outside change, and reports whether there was one.
// When nothing has happened it costs next to nothing.
func (f *File) Poll() (reloaded bool) { return f.watch.due() && f.reload() }

// reload reads the file and merges whatever is new in it. It does not wait for a writer, but tries again later.
func (f *File) reload() (changed bool) {
	wasMissing := f.missing()
	data, err := f.medium.Read(f.path, 0)
	if errors.Is(err, disk.ErrBeingWritten) {
		f.watch.readIn(settleTime) // closing a file sends no event
	}
	if f.data == nil && errors.Is(err, fs.ErrNotExist) {
		err = nil // it is still to be made
	}
	changed = err == nil && !bytes.Equal(data, f.data)
	if changed {
		if !f.content.Clashing() {
			f.agreed = f.data
		}
		f.history.apart(func() { err = f.content.Merge(f.path, data) })
	}
	f.problem = err
	if err == nil {
		f.data = data
	}
	if f.missing() {
		f.problem = fmt.Errorf("%w; saving will write it again", err)
	}
	if changed || wasMissing != f.missing() {
		f.revision++
	}
	return changed && err == nil
}

// Close stops watching, and drops the file's undo steps.
func (f *File) Close() {
	f.watch.close()
	f.watch = nil
	f.history.forget(f)
}

// Change replaces a value of the content through put, as one step of the history.
func Change[V any](f *File, label string, before, after V, put func(V), isNow func(V) bool) {
	apply := func(v V) func() {
		return func() {
			put(v)
			f.revision++
		}
	}
	if !isNow(after) {
		f.history.record(step{cmp.Or(label, "edit"), f, apply(before), apply(after), func() bool { return isNow(before) }, f.history.joint})
		apply(after)()
	}
}

// Move has a File look for its file at another path. Its edits and their undo steps stay.
func Move(f *File, path string) {
	f.watch.close()
	f.path, f.watch, f.problem = path, watch(path, f.medium), nil
	f.revision++
}

// Touch notes a change to the content that is no step of the history, such as settling a clash.
func Touch(f *File) { f.revision++ }

// Reload takes in any outside change now, without waiting to hear of it.
func Reload(f *File) {
	if f.path != "" {
		f.reload()
	}
}
