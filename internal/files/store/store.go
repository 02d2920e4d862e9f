// Package store keeps a user's presets, levels, packs, scores, settings, replays and
// drafts: in a folder on the desktop, and in localStorage in a browser, where a
// path is just a key.
//
// Nothing here is needed for play. Where storage is missing, blocked or full,
// readers return usable defaults beside their error, and writers say why.
package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"

	"tunecade/internal/disk"
)

// A Store is one user's storage. It holds no state of its own, so any number of
// goroutines and programs may use one folder at once.
type Store struct {
	dir string
	err error // why there is no folder
}

// Open returns the user's own store. It creates nothing until something is saved.
func Open() *Store {
	base, err := configDir()
	if err != nil {
		return &Store{err: fmt.Errorf("there is no folder to keep files in: %w", err)}
	}
	return At(filepath.Join(base, "tunecade"))
}

// At returns a store kept in dir.
func At(dir string) *Store { return &Store{dir: dir} }

// Dir is the store's folder.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(parts ...string) (string, error) {
	return filepath.Join(s.dir, filepath.Join(parts...)), s.err
}

// names lists the files in one of the store's folders, sorted.
func (s *Store) names(folder string) []string {
	dir, err := s.path(folder)
	if err != nil {
		return nil
	}
	return disk.List(dir)
}

// locked runs change on the named file while no other program may.
func (s *Store) locked(name string, change func(path string) error) error {
	path, err := s.path(name)
	if err != nil {
		return err
	}
	unlock, err := takeTurn(path + ".lock")
	if err != nil {
		return disk.Failure("change", path, err)
	}
	defer unlock()
	return change(path)
}

// takeTurn fails only if another program keeps the lock. Where none can be made,
// as in a read-only folder, work goes on without.
func takeTurn(path string) (unlock func(), err error) {
	unlock, err = lock(path)
	if err != nil && !errors.Is(err, errHeld) {
		return func() {}, nil
	}
	return unlock, err
}

// A DamagedError says that a file could not be understood, and was kept aside
// so that a fresh one can take its place.
type DamagedError struct {
	KeptAs string
	Cause  error
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("a damaged file was kept aside as %s: %v", disk.Shown(e.KeptAs), e.Cause)
}

// keepAside moves a damaged file to a name that is not yet taken.
func keepAside(path string, cause error) error {
	aside := freePath(path + ".damaged")
	if err := disk.Rename(path, aside); err != nil {
		return disk.Failure("keep aside the damaged", path, err)
	}
	return &DamagedError{aside, cause}
}

// freePath is path, with a number after it if something is there already.
func freePath(path string) string {
	free := path
	for n := 2; disk.Exists(free); n++ {
		free = path + strconv.Itoa(n)
	}
	return free
}

// startsAfresh reports whether err, from loading a file, leaves its place free.
func startsAfresh(err error) bool {
	_, damaged := errors.AsType[*DamagedError](err)
	return damaged
}

var errHeld = errors.New("another program is using it")
