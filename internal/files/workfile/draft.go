package workfile

import (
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
	if d.err != nil {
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
	base, text := livefile.Capture(f.File)
	draft := store.Draft{Shelf: f.shelf, Saved: store.File{Entry: f.entry, Data: base}, Time: time.Now()}
	if !f.entry.Builtin() {
		draft.Saved.Path = disk.Absolute(f.entry.Path)
	}
	slot, done := d.slot, make(chan error, 1)
	d.last, d.writing = draft.Time, done
	go func() {
		draft.Edited = text()
		done <- slot.Write(draft)
	}()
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
