package store

import (
	"bytes"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tunecade/internal/disk"
)

// Keep puts bytes that came without a path, as a file given to a browser does, on a shelf under a
// name like the given one. It replaces nothing, and makes no second copy of what is already there.
// With an error the file has no path, but is still usable and has no other file's name.
func (s *Store) Keep(shelf Shelf, like string, data []byte) (File, error) {
	wanted := essence(data)
	for _, entry := range s.List(shelf) {
		if file, err := s.Find(shelf, entry.Ref()); err == nil && bytes.Equal(essence(file.Data), wanted) {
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
	return File{Entry: entry, Data: data}, err
}

var incidental = regexp.MustCompile(`\r|(?m)^#:schema .*\n`)

// essence is a file's text without what changes as it travels: its encoding, its line ends and its schema's line.
func essence(data []byte) []byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return data
	}
	return bytes.TrimRight(incidental.ReplaceAll(text, nil), "\n")
}
