//go:build !js

package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tunecade/internal/disk"
)

// HasFolders says whether a file can be saved at a path.
const HasFolders = true

func configDir() (string, error) { return os.UserConfigDir() }

// spareReplays has nothing to do: only in a browser do replays make room for other files.
func spareReplays() (resume func()) { return func() {} }

// lock waits for its turn at a short change.
func lock(path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), disk.Patience)
	defer cancel()
	return take(path, func(l *flock.Flock) (bool, error) { return l.TryLockContext(ctx, time.Millisecond) })
}

// claim takes a lock that is held until release or the end of the program,
// however that comes. It does not wait.
func claim(path string) (release func(), err error) { return take(path, (*flock.Flock).TryLock) }

func take(path string, try func(*flock.Flock) (bool, error)) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), disk.NewFolderMode); err != nil {
		return nil, err
	}
	l := flock.New(path)
	got, err := try(l)
	switch {
	case got:
		return func() { _ = l.Unlock() }, nil // closing the file frees it in any case
	case err == nil, errors.Is(err, context.DeadlineExceeded):
		return nil, errHeld
	}
	return nil, err
}
