//go:build !js

package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// HasFolders says whether a file can be saved at a path.
const HasFolders = true

func configDir() (string, error) { return os.UserConfigDir() }

// Exists reports whether something is at path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Target is the file that path leads to through any symbolic links. That file
// need not exist.
func Target(path string) string {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		if folder, err := filepath.EvalSymlinks(dir + "."); err == nil {
			path = filepath.Join(folder, name)
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Dir(path) + string(filepath.Separator) + next
		}
		path = next
	}
	return path
}

// Absolute is a path to the same file that works from any folder.
func Absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// read returns [ErrBeingWritten] beside the bytes so far if a program has the file open for writing.
func read(path string, most int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	unfinished := holdOffWriters(file)
	data, err := io.ReadAll(io.LimitReader(file, int64(most)))
	return data, cmp.Or(err, file.Close(), unfinished)
}

// stillFor reports whether a file was last written at least so long ago.
func stillFor(path string, span time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) >= span
}

func list(dir string) []string {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has nothing to offer
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

func remove(path string) error { return os.Remove(path) }

func rename(from, to string) error { return os.Rename(from, to) }

// lock waits for its turn at a short change.
func lock(path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	return take(path, func(l *flock.Flock) (bool, error) { return l.TryLockContext(ctx, time.Millisecond) })
}

// claim takes a lock that is held until release or the end of the program,
// however that comes. It does not wait.
func claim(path string) (release func(), err error) { return take(path, (*flock.Flock).TryLock) }

func take(path string, try func(*flock.Flock) (bool, error)) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), newFolderMode); err != nil {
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
