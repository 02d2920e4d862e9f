package store

import (
	"strings"
	"time"

	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// HasFolders says whether a file can be saved at a path. In a browser nothing but the shelves could find it again.
const HasFolders = false

// replace is write: no other tab runs between a read and the write that follows it.
func replace(path string, _, data []byte) error { return write(path, data) }

// stillFor is true, since no write to localStorage stops part-way.
func stillFor(string, time.Duration) bool { return true }

// ShelveStrays moves to the shelf the presets that 0.1.1 saved under a typed path, where nothing lists them.
func (s *Store) ShelveStrays() {
	var strays []string
	for i := 0; ; i++ {
		key, err := storage("key", i)
		if err != nil || key.IsNull() {
			break
		}
		if name := key.String(); IsTOML(name) && !strings.HasPrefix(name, s.dir+"/") {
			strays = append(strays, name)
		}
	}
	for _, key := range strays {
		data, _ := ReadFile(key, tomlfile.MaxBytes)
		if _, err := tuning.ReadPreset(key, data); err != nil {
			continue // it belongs to another page of the same site
		}
		if _, err := s.Keep(Presets, EntryAt(key).Name, data); err == nil {
			_ = remove(key) // if it stays, Keep makes no second copy
		}
	}
}
