package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tunecade/internal/disk"
)

const (
	draftFolder = "drafts"
	draftSuffix = ".json"
	draftFormat = 1
)

// A Draft is unsaved work: the file as it was last saved, and as edited.
type Draft struct {
	Shelf  Shelf     `json:"shelf"`
	Saved  File      `json:"saved"`
	Edited []byte    `json:"edited"`
	Time   time.Time `json:"time"`
	Title  string    `json:"title,omitempty"` // of work that was never saved
	Level  string    `json:"level,omitempty"` // the file of a pack's level that was open
}

// A Slot is a place for one draft. The program that holds it has it locked, so
// that others neither offer it nor write to it. Its zero value is not usable.
type Slot struct {
	path    string
	err     error
	release func() // nil while the slot is not held
}

// NewSlot returns an empty slot. It touches nothing until it is written.
func (s *Store) NewSlot() *Slot {
	path, err := s.path(draftFolder, fmt.Sprintf("%016x", rand.Uint64())+draftSuffix)
	return &Slot{path: path, err: err}
}

func (slot *Slot) hold() (err error) {
	if slot.err != nil || slot.release != nil {
		return slot.err
	}
	release, err := claim(slot.path + ".lock")
	if err == nil {
		slot.release = release
	}
	return disk.Failure("write", slot.path, err)
}

// Write replaces the slot's draft.
func (slot *Slot) Write(d Draft) error {
	if err := slot.hold(); err != nil {
		return err
	}
	return slot.Rescue(d)
}

// Rescue is Write for a program that is about to end, and cannot wait to be given the slot.
func (slot *Slot) Rescue(d Draft) error { return saveRecord(slot.path, draftFormat, d) }

// Discard deletes the slot's draft. The slot may be written again.
func (slot *Slot) Discard() error {
	if slot.release == nil {
		return nil
	}
	if err := disk.Remove(slot.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return disk.Failure("remove", slot.path, err)
	}
	slot.Release()
	_ = disk.Remove(slot.path + ".lock") // an empty file that stays does no harm
	return nil
}

// Release lets go of the slot and leaves its draft to be offered again.
func (slot *Slot) Release() {
	if slot.release != nil {
		slot.release()
		slot.release = nil
	}
}

// An Orphan is a draft that no running program holds, with its slot.
type Orphan struct {
	Draft
	Slot *Slot
}

// Orphans takes hold of the drafts left by programs that have ended, and lists
// them, the newest first. An error is only a notice about those it left out.
// Given shelves, it does not touch the drafts of others: a browser is slow to let go of one.
func (s *Store) Orphans(shelves ...Shelf) ([]Orphan, error) {
	var orphans []Orphan
	var notices []error
	for _, name := range s.names(draftFolder) {
		path, err := s.path(draftFolder, name)
		slot := &Slot{path: path, err: err}
		if !strings.HasSuffix(name, draftSuffix) || forOther(path, shelves) || slot.hold() != nil {
			continue
		}
		file, err := loadRecord[Draft](path, draftFormat)
		if err != nil || len(file.Data.Edited) == 0 {
			notices = append(notices, err)
			slot.Release()
			continue
		}
		orphans = append(orphans, Orphan{file.Data, slot})
	}
	slices.SortFunc(orphans, func(a, b Orphan) int { return b.Time.Compare(a.Time) })
	return orphans, errors.Join(notices...)
}

// forOther reports whether a draft is known to be for none of some shelves.
func forOther(path string, shelves []Shelf) bool {
	var file record[struct{ Shelf Shelf }]
	data, _ := disk.ReadFile(path, maxRecordBytes)
	return len(shelves) > 0 && json.Unmarshal(data, &file) == nil && file.Data.Shelf != "" && !slices.Contains(shelves, file.Data.Shelf)
}
