package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"tunecade/internal/tomlfile"
)

// recordFormat is the version of the files that only programs write: scores and drafts.
const recordFormat = 1

// maxRecordBytes has room for a draft: two of the largest level, in base64.
const maxRecordBytes = 3 * tomlfile.MaxBytes

type record[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// loadRecord reads a versioned JSON file. A missing one is empty, a damaged one
// is kept aside and a newer one is left alone.
func loadRecord[T any](path string) (T, error) {
	var none T
	data, err := ReadFile(path, maxRecordBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return none, nil
	}
	if err != nil {
		return none, err
	}
	var r record[T]
	err = json.Unmarshal(data, &r) // fills in the format even if the data has another shape
	switch {
	case r.Format > recordFormat:
		return none, fmt.Errorf("%s was %w", path, tomlfile.ErrNewer)
	case err != nil:
		return none, keepAside(path, err)
	case r.Format != recordFormat:
		return none, keepAside(path, errors.New("it has no format number"))
	}
	return r.Data, nil
}

func saveRecord[T any](path string, value T) error {
	data, err := json.MarshalIndent(record[T]{recordFormat, value}, "", "  ")
	if err != nil {
		return fileError("write", path, err)
	}
	return WriteFile(path, append(data, '\n'))
}
