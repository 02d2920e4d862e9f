package workfile

import (
	"errors"
	"fmt"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/livefile"
)

// draftInterval is the least time between two drafts, and so about the most
// work that a crash can take.
const draftInterval = 500 * time.Millisecond

// A drafter writes drafts off the frame loop, one at a time.
type drafter struct {
	slot    *store.Slot
	covers  int        // the file's revision at the last draft
	closed  bool       // the file is closed, and its draft must stay as it is
	last    time.Time  // when the last was started
	writing chan error // not nil while one is being written
	err     error
}

func (d *drafter) due(revision int) bool {
	if len(d.writing) > 0 {
		d.wait()
	}
	return d.covers != revision && d.writing == nil && time.Since(d.last) >= draftInterval
}

func (d *drafter) wait() {
	if d.writing == nil {
		return
	}
	d.err, d.writing = <-d.writing, nil
	if errors.Is(d.err, disk.ErrBrowser) {
		d.err = fmt.Errorf("unsaved edits would not survive a reload, so download them: %w", disk.ErrBrowser)
	} else if d.err != nil {
		d.err = fmt.Errorf("unsaved edits would not survive a crash: %w", d.err)
	}
}

func (d *drafter) discard() {
	d.wait()
	d.err = d.slot.Discard()
}

func (f *File) keepDraft() {
	d := &f.draft
	if d.closed {
		return
	}
	d.covers = f.Revision()
	if !f.Dirty() {
		d.discard()
		return
	}
	draft, slot, done := f.capture(), d.slot, make(chan error, 1)
	d.last, d.writing = time.Now(), done
	go func() { done <- slot.Write(draft()) }()
}

// capture returns a function, which may run on any goroutine, that makes a draft of the file as it is now.
func (f *File) capture() func() store.Draft {
	base, text := livefile.Capture(f.File)
	draft := store.Draft{Shelf: f.shelf, Saved: store.File{Entry: f.entry, Data: base}, Time: time.Now()}
	draft.Level = f.openLevel()
	if f.entry.Builtin() {
		draft.Title = f.title()
	} else {
		draft.Saved.Path = disk.Absolute(f.entry.Path)
	}
	return func() store.Draft {
		draft.Edited = text()
		return draft
	}
}

// Rescue brings the draft up to date without waiting for anything, as a web page must when it is hidden or closed.
func (f *File) Rescue() {
	switch d := &f.draft; {
	case d.closed:
	case f.Dirty():
		_ = d.slot.Rescue(f.capture()()) // nobody is there to be told
	default:
		_ = d.slot.Discard()
	}
}

// Restore switches to the file of a draft from [store.Store.Orphans] and puts its
// edits back, unsaved, as one step. What has happened to the file since is merged
// like any outside change. With an error the draft stays the caller's.
func (f *File) Restore(o store.Orphan) error {
	if err := livefile.Restore(f.File, o.Saved.Ref(), o.Saved.Path, o.Saved.Data, o.Edited); err != nil {
		return err
	}
	f.settle(o.Saved.Entry)
	f.draft.slot, f.since = o.Slot, o.Time
	f.Follow()
	return nil
}
