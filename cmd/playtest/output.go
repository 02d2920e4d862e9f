package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tunecade/internal/disk"
)

// checkReplaceable lets a flag's file take the place only of an empty one, or of one whose first bytes show it to be
// an earlier one of its kind.
func checkReplaceable(flag, path, kind string, bytes int, isOurs func([]byte) bool) error {
	if path == "" {
		return nil
	}
	if err := disk.CheckWritable(path); err != nil {
		return err
	}
	old, err := disk.ReadFile(path, bytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case len(old) > 0 && !isOurs(old):
		return fmt.Errorf("%s would replace %s, which is not %s; choose another name, or delete it", flag, path, kind)
	}
	return err
}

// create writes a file that must be new. It takes the name first, so of two programs that want it, one is refused.
func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Close(), disk.WriteFile(path, data)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
