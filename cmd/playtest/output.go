package main

import (
	"errors"
	"os"
	"path/filepath"

	"tunecade/internal/disk"
)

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
