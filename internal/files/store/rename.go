package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"tunecade/internal/disk"
)

// A deleted file stays in its folder, under a name that no list shows.
const deletedSuffix = ".deleted"

var deletedName = regexp.MustCompile(`^(.+)\.deleted\d*$`)

// Rename gives a file on a shelf the name that the user typed. It replaces nothing.
func (s *Store) Rename(shelf Shelf, e Entry, typed string) (Entry, error) {
	name, err := typedName(typed)
	switch {
	case err != nil:
		return e, err
	case name == e.Name || typed == e.Name:
		return e, nil
	case s.taken(shelf, name, e):
		return e, fmt.Errorf("there is already a %s called %q; choose another name", shelf, name)
	}
	return s.moveTo(shelf, e, name)
}

// Delete takes a file off its shelf, and keeps it among [Store.Deleted].
func (s *Store) Delete(e Entry) error { return s.move(e, freePath(e.Path+deletedSuffix)) }

// Deleted lists the files that can be brought back to a shelf, under the names that they had.
func (s *Store) Deleted(shelf Shelf) (entries []Entry) {
	for _, name := range s.names(shelf.folder()) {
		if parts := deletedName.FindStringSubmatch(name); parts != nil && shelf.holds(parts[1]) {
			entries = append(entries, Entry{Name: EntryAt(parts[1]).Name, Path: filepath.Join(s.dir, shelf.folder(), name)})
		}
	}
	return entries
}

// Restore brings a deleted file back, under another name if its own has been taken.
func (s *Store) Restore(shelf Shelf, deleted Entry) (Entry, error) {
	name := deleted.Name
	if s.taken(shelf, name, deleted) || disk.CheckName(name+shelf.suffix()) != nil {
		name = s.FreeName(shelf, name)
	}
	return s.moveTo(shelf, deleted, name)
}

// taken reports whether anything on the shelf but self has a name, in any letter case or Unicode form.
func (s *Store) taken(shelf Shelf, name string, self Entry) bool {
	return slices.ContainsFunc(s.List(shelf), func(e Entry) bool { return e != self && disk.SameName(e.Name, name) })
}

func (s *Store) moveTo(shelf Shelf, e Entry, name string) (Entry, error) {
	to := Entry{Name: name, Path: filepath.Join(s.dir, shelf.folder(), name+shelf.suffix())}
	if err := checkNew(to.Path); err != nil {
		return e, err
	}
	return to, s.move(e, to.Path)
}

// move writes the ledger first, so that a program that misses the file can tell where it went.
func (s *Store) move(e Entry, path string) error {
	if e.Builtin() {
		return errors.New(e.Name + " is built in, so it cannot be renamed or deleted")
	}
	from, to := s.key(e), s.key(Entry{Path: path})
	note := func(l *ledger) {
		l.Moves = append(l.Moves, move{from, to, time.Now()})
		if l.Preset == from && IsTOML(to) {
			l.Preset = to
		}
		if l.Pack == from {
			l.Pack = to
		}
	}
	return s.changeLedger(note, func() error {
		switch {
		case !disk.Exists(e.Path):
			return disk.Failure("move", e.Path, fs.ErrNotExist)
		case disk.Exists(path) && !disk.SameFile(path, e.Path): // some systems see no difference in case
			return disk.Failure("write", path, fs.ErrExist)
		}
		return disk.Failure("move", e.Path, disk.Rename(e.Path, path))
	})
}
