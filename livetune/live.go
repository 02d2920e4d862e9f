package livetune

import (
	"sync/atomic"

	"tunecade/internal/livefile"
)

// A Live is the values of an open file, as saved and as edited. [Live.Value] is safe on any goroutine.
// Call the other methods from one, usually the game's Update.
type Live[T any] struct {
	format *Format[T]
	file   *File
	// mayBeKeyless lets a file of comments alone be opened and saved. One that loses its keys
	// while it is watched is still a problem, since it is probably half written.
	mayBeKeyless bool

	// source is the file as last written by someone else. Every save is an edit
	// of it, so saving, undoing and saving again brings back its very bytes.
	source    *Source[T]
	value     atomic.Pointer[T] // edited or, during a comparison, saved
	edited    *T
	saved     *T
	unsaved   bool
	clashes   map[string]*T // by key, the values from before both sides changed it
	overrides map[string]*T // by key, the values that [Live.Override] gave it

	layer  Layer[T]
	pinned pins[T]
	shown  shown[T]
}

// Open reads the file at path over a copy of the defaults, and watches it. A missing file is made at the
// first save. The error names a field that cannot be tuned (see [NewFormat]), or holds the file's [Problems].
func Open[T any](path string, defaults T) (*Live[T], error) {
	f, err := NewFormat(defaults, Header{})
	if err != nil {
		return nil, err
	}
	return f.Open(path)
}

// OpenEmbedded is [Open] with the defaults, and the help, in the text of a file; see [ParseFormat].
func OpenEmbedded[T any](path string, defaults []byte) (*Live[T], error) {
	f, err := ParseFormat[T](defaults, Header{})
	if err != nil {
		return nil, err
	}
	return f.Open(path)
}

// Open is the function [Open] for a format that is already made.
func (f *Format[T]) Open(path string) (*Live[T], error) {
	l := f.New(&History{})
	l.mayBeKeyless = true
	if err := livefile.Load(l.file, path); err != nil {
		return nil, err
	}
	return l, nil
}

// New returns the defaults as live values that have no file until [Live.File] is given one.
// Their edits go into h, which other files may share.
func (f *Format[T]) New(h *History) *Live[T] {
	l := &Live[T]{format: f}
	l.file = livefile.New(content[T]{l}, h)
	l.start(f.blank)
	return l
}

// Value is the values in force. What it points to never changes, slices included: an edit or a reload makes
// a new T, so comparing pointers shows whether one has happened. The caller must not change it either.
func (l *Live[T]) Value() *T { return l.value.Load() }

// Saved is the values in the file, under any [Layer]. Like [Live.Value], they never change.
func (l *Live[T]) Saved() *T { return l.shown.saved }

// Edited is the values that a save would write, under any [Layer]. They are [Live.Value] except while [Live.Comparing].
func (l *Live[T]) Edited() *T { return l.shown.edited }

// Compare puts the saved values in force in place of the edited ones, or the edited ones again.
// Any edit, undo, save or reload ends the comparison.
func (l *Live[T]) Compare(on bool) {
	if on && l.format.fields.Diff(l.Saved(), l.Edited()) != nil {
		l.value.Store(l.Saved())
	} else {
		l.value.Store(l.Edited())
	}
}

// Comparing reports whether the saved values stand in for the edited ones.
func (l *Live[T]) Comparing() bool { return l.Value() != l.Edited() }

// Update takes in a change made to the file by another program, as one step of undo, and reports whether there
// was one. Unsaved edits stay; see [Live.Clashes]. Call it once a tick. While nothing happens it
// allocates nothing, except that a file whose folder cannot be watched is looked at five times a second.
func (l *Live[T]) Update() (reloaded bool) { return l.file.Poll() }

// Save writes the edited values, and leaves the rest of the file as it is. An outside change is merged first.
// If that clashes ([ErrClash]), or the file has a [Live.Problem], nothing is written and the edits stay.
func (l *Live[T]) Save() error { return l.file.Save() }

// Close stops watching the file. It does not save. [Live.Value] still works.
func (l *Live[T]) Close() { l.file.Close() }

// Problem is why the file cannot be read at the moment, often [Problems], or nil.
// The last good values stay in force, and it clears when the file is mended.
func (l *Live[T]) Problem() error { return l.file.Problem() }

// Dirty reports whether closing now would drop work: there are unsaved edits, or the file has been deleted.
func (l *Live[T]) Dirty() bool { return l.file.Dirty() }

// Path is where the file is, as it was given.
func (l *Live[T]) Path() string { return l.file.Path() }

// Format describes the fields.
func (l *Live[T]) Format() *Format[T] { return l.format }

// File is for a program that has more than one file of values: its Switch opens another
// in place of this one, and its SaveTo saves under another path.
func (l *Live[T]) File() *File { return l.file }

// Source is the text that a save edits. Its Text method shows what would be written.
func (l *Live[T]) Source() *Source[T] { return l.source }

// Relabel changes one of the [Header]'s labels at the next save, if the file has that label.
func (l *Live[T]) Relabel(key, text string) { l.source = l.source.relabelled(key, text) }
