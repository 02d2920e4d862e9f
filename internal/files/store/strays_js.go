package store

import (
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// ShelveStrays moves to the shelf the presets that 0.1.1 saved under a typed path, where nothing lists them.
func (s *Store) ShelveStrays() {
	for _, key := range disk.Keys() {
		if !IsTOML(key) || strings.HasPrefix(key, s.dir+"/") {
			continue
		}
		data, _ := disk.ReadFile(key, tomlfile.MaxBytes)
		if _, err := tuning.ReadPreset(key, data); err != nil {
			continue // it belongs to another page of the same site
		}
		if _, err := s.Keep(Presets, EntryAt(key).Name, data); err == nil {
			_ = disk.Remove(key) // if it stays, Keep makes no second copy
		}
	}
}
