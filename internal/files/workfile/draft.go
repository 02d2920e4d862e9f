package workfile

import (
	"fmt"
	"time"

	"tunecade/internal/files/store"
)

// draftInterval is the least time between two drafts, and so about the most
// work that a crash can take.
const draftInterval = 500 * time.Millisecond

// A drafter writes drafts off the frame loop, one at a time.
type drafter struct {
	slot    *store.Slot
	stale   bool       // something changed since the last draft
	closed  bool       // the file is closed, and its draft must stay as it is
	last    time.Time  // when the last was started
	writing chan error // not nil while one is being written
	err     error
}

func (d *drafter) due() bool {
	if len(d.writing) > 0 {
		d.wait()
	}
	return d.stale && d.writing == nil && time.Since(d.last) >= draftInterval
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
	d.err, d.stale = d.slot.Discard(), false
}

func (f *File) keepDraft() {
	d := &f.draft
	if d.closed {
		return
	}
	if !f.Dirty() {
		d.discard()
		return
	}
	draft := store.Draft{Shelf: f.shelf, Saved: store.File{Entry: f.entry, Data: f.disk}, Time: time.Now()}
	if f.content.clashing() {
		draft.Saved.Data = f.agreed // so that restoring meets the clash again
	}
	if !f.entry.Builtin() {
		draft.Saved.Path = store.Absolute(f.entry.Path)
	}
	slot, text, done := d.slot, f.content.text(), make(chan error, 1)
	d.stale, d.last, d.writing = false, draft.Time, done
	go func() {
		draft.Edited = text()
		done <- slot.Write(draft)
	}()
}

// Restore switches to the file of a draft from [store.Store.Orphans] and puts its
// edits back, unsaved, as one step. What has happened to the file since is merged
// like any outside change. With an error the draft stays the caller's.
func (f *File) Restore(o store.Orphan) error {
	name := "the draft of " + o.Saved.Ref()
	if err := f.content.validate(name, o.Edited); err != nil {
		return err
	}
	if err := f.Switch(o.Saved); err != nil {
		return err
	}
	if err := f.content.restore(name, o.Edited); err != nil {
		return err
	}
	f.draft.slot, f.draft.stale = o.Slot, true
	if !f.entry.Builtin() {
		f.reload()
	}
	return nil
}
