//go:build !js

package disk

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"time"
)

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

// Shown is how a message names a file.
func Shown(path string) string { return path }

// Absolute is a path to the same file that works from any folder.
func Absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// read returns [ErrBeingWritten] beside the bytes so far if a program has the file open for writing.
func read(path string, most int) ([]byte, error) {
	var file *os.File
	err := outwait(func() (err error) {
		file, err = os.Open(path)
		return err
	})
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

// List returns the names of the files in a folder, sorted.
func List(dir string) []string {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has nothing to offer
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Remove deletes a file.
func Remove(path string) error {
	return outwait(func() error { return os.Remove(path) })
}

// Rename moves a file.
func Rename(from, to string) error {
	return outwait(func() error { return os.Rename(from, to) })
}
