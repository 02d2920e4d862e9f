package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"tunecade/internal/disk"
	"tunecade/internal/pack"
	"tunecade/internal/tomlfile"
)

// maxRecordBytes has room for a draft: two of the largest pack, in base64.
const maxRecordBytes = 3 * pack.MaxBytes

// A record is a file that only programs write: the scores, or a draft.
type record[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// loadRecord reads a JSON file of any format up to the newest. A missing one is empty, a damaged one
// is kept aside and a newer one is left alone.
func loadRecord[T any](path string, newest int) (record[T], error) {
	var none record[T]
	data, err := disk.ReadFile(path, maxRecordBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return none, nil
	}
	if err != nil {
		return none, err
	}
	var r record[T]
	err = json.Unmarshal(data, &r) // fills in the format even if the data has another shape
	switch {
	case r.Format > newest:
		return none, fmt.Errorf("%s was %w of Tunecade", path, tomlfile.ErrNewer)
	case err != nil:
		return none, keepAside(path, err)
	case r.Format < 1:
		return none, keepAside(path, errors.New("it has no format number"))
	}
	return r, nil
}

func saveRecord[T any](path string, format int, value T) error {
	data, err := json.MarshalIndent(record[T]{format, value}, "", "  ")
	if err != nil {
		return disk.Failure("write", path, err)
	}
	return disk.WriteFile(path, append(data, '\n'))
}
