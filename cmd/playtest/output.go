package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tunecade/internal/store"
)

// checkWritable finds, before any time is spent, the usual reasons why a file could not be written.
func checkWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	case info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("cannot write %s: it is read-only", path)
	}
	return nil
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
	if err := errors.Join(file.Close(), store.WriteFile(path, data)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
