package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
	"tunecade/livetune"
)

// CheckReplaceable says why [Set] would refuse the file that is at a path.
func CheckReplaceable(path string) error {
	_, err := existing(path)
	return err
}

// existing returns the text of the profile at a path, or nothing if there is no file or an empty one.
// A file with no trait in it may well be a preset, so it is refused.
func existing(path string) ([]byte, error) {
	data, err := disk.ReadFile(path, tomlfile.MaxBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil || len(data) == 0:
		return nil, err
	}
	doc, _ := tomlfile.Parse(path, data) // Read gives any problem
	if !slices.ContainsFunc(format().Fields(), func(f livetune.Field[Profile]) bool { return doc.Root.Get(f.Key) != nil }) {
		return nil, fmt.Errorf("%s is not a profile, and will not be replaced; choose another name, or delete it", path)
	}
	_, err = Read(path, data)
	return data, err
}

// New returns the text of a profile with one trait, given as in "lag = 0.25".
func New(assignment string) []byte {
	return fmt.Appendf(nil, "# A model player, for playtest's --bot. What it leaves out is as for average.\nformat = %d\n%s\n", formatVersion, assignment)
}

// Set changes one trait of the profile at a path, and keeps the rest of its text. A new file gets that trait alone.
func Set(path, assignment string) error {
	old, err := existing(path)
	if err != nil {
		return err
	}
	text := old
	if old == nil {
		text = New(assignment)
	}
	source, err := format().Read(path, text)
	if err != nil {
		return err
	}
	changed, err := format().With(source.Value(), assignment)
	if err != nil {
		return err
	}
	text = source.Text(changed)
	if bytes.Equal(text, old) {
		return nil
	}
	return disk.ReplaceFile(path, old, text)
}
