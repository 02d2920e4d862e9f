package livefile

import (
	"bytes"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
)

// A Medium keeps the bytes of some [Content] at a path.
type Medium interface {
	// Read is as [disk.ReadFinished].
	Read(path string, wait time.Duration) ([]byte, error)
	// Replace is as [disk.ReplaceFile].
	Replace(path string, old, data []byte) error
	// Folders lists the folders in which a change to any file may change what is read.
	Folders(path string) []string
}

// textFile is the usual medium.
type textFile struct{}

func (textFile) Read(path string, wait time.Duration) ([]byte, error) {
	return disk.ReadFinished(path, tomlfile.MaxBytes, wait)
}

func (textFile) Replace(path string, old, data []byte) error {
	return disk.ReplaceFile(path, old, data)
}

func (textFile) Folders(string) []string { return nil }

// HandOver is the save of a File that is part of a larger one: its edits now count as saved.
func HandOver(f *File) { f.saved(f.path, f.content.Text()()) }

// Offer is the reload of such a File. If the content refuses data, that is its [File.Problem].
func Offer(f *File, name string, data []byte) {
	f.problem = nil
	if !bytes.Equal(data, f.data) {
		f.history.apart(func() { f.problem = f.content.Merge(name, data) })
	}
	if f.problem == nil {
		f.data = data
	}
}
