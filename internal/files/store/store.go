// Package store keeps a user's presets, levels, scores, settings, replays and
// drafts: in a folder on the desktop, and in localStorage in a browser, where a
// path is just a key.
//
// Nothing here is needed for play. Where storage is missing, blocked or full,
// readers return usable defaults beside their error, and writers say why.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// Patience is the longest wait for another program: a game must not hang on a stuck neighbour.
const Patience = 2 * time.Second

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
	return list(dir)
}

// locked runs change on the named file while no other program may.
func (s *Store) locked(name string, change func(path string) error) error {
	path, err := s.path(name)
	if err != nil {
		return err
	}
	unlock, err := takeTurn(path + ".lock")
	if err != nil {
		return fileError("change", path, err)
	}
	defer unlock()
	return change(path)
}

// takeTurn fails only if another program keeps the lock. Where none can be made,
// as in a read-only folder, work goes on without.
func takeTurn(path string) (unlock func(), err error) {
	if unlock, err = lock(path); err != nil && !errors.Is(err, errHeld) {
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
	return fmt.Sprintf("a damaged file was kept aside as %s: %v", e.KeptAs, e.Cause)
}

// keepAside moves a damaged file to a name that is not yet taken.
func keepAside(path string, cause error) error {
	aside := path + ".damaged"
	for n := 2; Exists(aside); n++ {
		aside = path + ".damaged" + strconv.Itoa(n)
	}
	if err := rename(path, aside); err != nil {
		return fileError("keep aside the damaged", path, err)
	}
	return &DamagedError{aside, cause}
}

// startsAfresh reports whether err, from loading a file, leaves its place free.
func startsAfresh(err error) bool {
	_, damaged := errors.AsType[*DamagedError](err)
	return damaged
}

// ReadFile reads a file. It stops one byte past limit, so the caller can refuse a huge file without having
// held it. It waits for a program that is writing the file, but not for one that merely keeps it open.
func ReadFile(path string, limit int) ([]byte, error) {
	data, err := ReadFinished(path, limit, Patience)
	if errors.Is(err, ErrBeingWritten) && stillFor(path, Patience) {
		return data, nil
	}
	return data, err
}

// ReadFinished is [ReadFile] for a file that may be saved over. If some program still has it open for
// writing at the end of the wait, the error is [ErrBeingWritten].
func ReadFinished(path string, limit int, wait time.Duration) ([]byte, error) {
	const pause = 10 * time.Millisecond
	deadline := time.Now().Add(wait)
	for {
		data, err := read(path, limit+1)
		if !errors.Is(err, ErrBeingWritten) || !time.Now().Before(deadline) {
			return data, fileError("read", path, err)
		}
		time.Sleep(pause)
	}
}

// WriteFile replaces a file in one step, so that a full disk or a kill leaves the old one whole. It writes through
// symbolic links, keeps the file's mode and owner, and refuses one that is read-only or is being written.
func WriteFile(path string, data []byte) error {
	return fileError("write", path, write(path, data))
}

// ReplaceFile is [WriteFile] for an edit of old. Unless that is nil, it refuses a file that now holds anything else.
func ReplaceFile(path string, old, data []byte) error {
	return fileError("write", path, replace(path, old, data))
}

// fileError names the file once, in place of the system call that failed and any spare file.
func fileError(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}

// ErrBeingWritten is why a file that may be only half there is neither used nor replaced.
var ErrBeingWritten = errors.New("another program is still writing it")

var errHeld = errors.New("another program is using it")

// ErrBrowser is why a browser cannot read or write a file.
var ErrBrowser = errors.New("the browser's storage is blocked or full")
