package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

const (
	settingsFile   = "settings.toml"
	settingsFormat = 1
	maxRecent      = 10
)

// Settings are a player's choices.
type Settings struct {
	Volume  float64 `range:"0 1" step:"0.05"`
	Music   float64 `range:"0 1" step:"0.05"`
	Effects float64 `range:"0 1" step:"0.05"`
	Mute    bool
	// Speed is the share of full speed at which the games run.
	Speed         float64 `range:"0.5 1" step:"0.05"`
	ReducedMotion bool    `toml:"reduced_motion"`
	Fullscreen    bool
	// Recent lists the files opened last, the newest first.
	Recent []string
	// Keys holds the keys, or a gamepad's buttons, of each action that has been rebound.
	// Actions are named in lower case, and an empty list is one that was cleared. It is never nil.
	Keys map[string][]string
}

// SettingFields describes the settings. Do not change it.
var SettingFields = schema.MustOf[Settings]()

// formerSpeeds is what a file of 0.1.1 could hold. Such a speed reads as the nearest that the games run at.
var formerSpeeds = schema.Range{Min: 0.1, Max: 2}

// DefaultSettings are the settings of a new player.
func DefaultSettings() Settings {
	return Settings{Volume: 0.8, Music: 0.6, Effects: 1, Speed: 1, Keys: map[string][]string{}}
}

// Remember puts a file at the head of the recent ones.
func (s *Settings) Remember(path string) {
	path = disk.Absolute(path)
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return disk.SameFile(p, path) })
	s.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}

// Renamed gives a file its old place among the recent ones.
func (s *Settings) Renamed(from, to string) {
	from, to = disk.Absolute(from), disk.Absolute(to)
	if from != to && slices.Contains(s.Recent, from) {
		s.Recent = slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == to })
		s.Recent[slices.Index(s.Recent, from)] = to
	}
}

// Settings reads the settings. They are always usable; an error is only a notice to show.
func (s *Store) Settings() (Settings, error) {
	if path, err := s.path(settingsFile); err != nil || !disk.Exists(path) {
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
		edit := doc.Edit()
		schema.Edit(SettingFields, edit, doc.Root, new(readSettings(doc)), &settings)
		text := edit.Bytes()
		if bytes.Equal(text, doc.Edit().Bytes()) {
			return notice
		}
		if _, _, err := parseSettings(path, text); err != nil {
			return err
		}
		return errors.Join(notice, disk.WriteFile(path, text))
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
	data, err := disk.ReadFinished(path, tomlfile.MaxBytes, disk.Patience)
	if err == nil {
		var doc *tomlfile.Document
		doc, found, err = parseSettings(path, data)
		if err == nil || errors.Is(err, tomlfile.ErrNewer) {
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
	if err := schema.CheckVersion(doc, "format", settingsFormat, "Tunecade"); err != nil {
		return doc, DefaultSettings(), err
	}
	found := readSettings(doc)
	return doc, found, cmp.Or(broken, doc.Err())
}

// readSettings returns the values that can be read, and leaves any problems in doc.
func readSettings(doc *tomlfile.Document) Settings {
	s := DefaultSettings()
	for _, n := range doc.Root.Items {
		if speed, err := schema.ReadNumber(formerSpeeds, n); n.Key == "speed" && err == nil {
			s.Speed = SettingFields.Find("speed").Clamp(speed)
		} else {
			schema.ReadKey(SettingFields, doc, doc.Root, n, &s, "format")
		}
	}
	return s
}
