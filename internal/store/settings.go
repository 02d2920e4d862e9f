package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"tunecade/internal/tomlfile"
)

const (
	settingsFile   = "settings.toml"
	settingsFormat = 1
	maxRecent      = 10
)

// Settings are a player's choices. Volumes run from 0 to 1.
type Settings struct {
	Volume  float64
	Music   float64
	Effects float64
	Mute    bool
	// Speed is the share of full speed at which the games run, from 0.1 to 2.
	Speed         float64
	ReducedMotion bool
	Fullscreen    bool
	// Keys holds the keys of each action that has been rebound. Actions are
	// named in lower case. It is never nil.
	Keys map[string][]string
	// Recent lists the files opened last, the newest first.
	Recent []string
}

// DefaultSettings are the settings of a new player.
func DefaultSettings() Settings {
	return Settings{Volume: 0.8, Music: 0.6, Effects: 1, Speed: 1, Keys: map[string][]string{}}
}

// Remember puts a file at the head of the recent ones.
func (s *Settings) Remember(path string) {
	path = Absolute(path)
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })
	s.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}

// Settings reads the settings. They are always usable; an error is only a notice to show.
func (s *Store) Settings() (Settings, error) {
	if path, err := s.path(settingsFile); err != nil || !Exists(path) {
		return DefaultSettings(), err
	}
	return s.UpdateSettings(func(*Settings) {})
}

// UpdateSettings reads the settings afresh, changes them and saves what
// differs, so two programs keep each other's changes. Even with an error the
// result is usable and has the change.
func (s *Store) UpdateSettings(change func(*Settings)) (Settings, error) {
	settings, changed := DefaultSettings(), false
	err := s.locked(settingsFile, func(path string) error {
		doc, found, notice := loadSettings(path)
		if notice != nil && !startsAfresh(notice) {
			return notice
		}
		settings, changed = found, true
		change(&settings)
		text := editSettings(doc, settings)
		if bytes.Equal(text, doc.Edit().Bytes()) {
			return notice
		}
		if _, _, err := parseSettings(path, text); err != nil {
			return err
		}
		return errors.Join(notice, WriteFile(path, text))
	})
	if !changed {
		change(&settings)
	}
	return settings, err
}

// loadSettings returns the file and its values. A fresh file stands in for one that is missing or
// damaged, and the values are then those that could still be read: one typo costs one setting.
func loadSettings(path string) (*tomlfile.Document, Settings, error) {
	found := DefaultSettings()
	data, err := ReadFinished(path, tomlfile.MaxBytes, Patience)
	if err == nil {
		var doc *tomlfile.Document
		if doc, found, err = parseSettings(path, data); err == nil || errors.Is(err, tomlfile.ErrNewer) {
			return doc, found, err
		}
		err = keepAside(path, err)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	fresh, freshErr := tomlfile.Parse(path, []byte("format = "+tomlfile.FormatNumber(settingsFormat)+"\n"))
	return fresh, found, errors.Join(err, freshErr)
}

func parseSettings(path string, data []byte) (*tomlfile.Document, Settings, error) {
	doc, broken := tomlfile.Parse(path, data)
	if err := doc.CheckFormat(settingsFormat); err != nil {
		return doc, DefaultSettings(), err
	}
	found := readSettings(doc)
	return doc, found, cmp.Or(broken, doc.Err())
}
