package store

import (
	"bytes"

	"tunecade/internal/disk"
)

// Keep puts bytes that came without a path, as a file given to a browser does, on a shelf under a
// name like the given one. It replaces nothing, and makes no second copy of what is already there.
// With an error the file has no path, but is still usable and has no other file's name.
func (s *Store) Keep(shelf Shelf, like string, data []byte) (File, error) {
	for _, entry := range s.List(shelf) {
		if file, err := s.Find(shelf, entry.Ref()); err == nil && bytes.Equal(file.Data, data) {
			return file, nil
		}
	}
	entry, err := s.Place(shelf, s.FreeName(shelf, like))
	if err == nil {
		err = disk.WriteFile(entry.Path, data)
	}
	if err != nil {
		entry.Path = ""
	}
	return File{entry, data}, err
}
