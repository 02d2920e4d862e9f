package store

import (
	"bytes"
	"cmp"
	"fmt"

	"tunecade/internal/disk"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// Preset finds and reads a preset. An empty ref is the default one.
func (s *Store) Preset(ref string) (*tuning.Preset, error) {
	file, err := s.Find(Presets, cmp.Or(ref, tuning.DefaultName))
	if err != nil {
		return nil, err
	}
	return tuning.ReadPreset(file.Ref(), file.Data)
}

// PresetFor finds what a pack, which may be zero, is played with: the preset that ref names or, given none, its own or else the default.
func (s *Store) PresetFor(ref string, p Pack) (File, error) {
	if own, has := p.PlayedWith(); has && ref == "" {
		return own, nil
	}
	return s.Find(Presets, cmp.Or(ref, tuning.DefaultName))
}

// Level finds and reads a level.
func (s *Store) Level(ref string) (*level.Level, error) {
	file, err := s.Find(Levels, ref)
	if err != nil {
		return nil, err
	}
	return games.Levels.Read(file.Ref(), file.Data)
}

// ShelfOf tells a level from a preset, even in a file that has problems.
func ShelfOf(data []byte) Shelf {
	if games.Levels.Is(data) {
		return Levels
	}
	return Presets
}

// SetValues changes a saved preset in place by assignments such as
// "jump.velocity=900". It writes nothing if the file has
// a problem, an assignment is refused or no value changes. Calls made at once take turns.
func (s *Store) SetValues(ref string, assignments ...string) error {
	if path, err := s.path("set.lock"); err == nil {
		unlock, err := takeTurn(path)
		if err != nil {
			return disk.Failure("change", ref, err)
		}
		defer unlock()
	}
	file, err := s.Find(Presets, ref)
	if err != nil {
		return err
	}
	if file.Builtin() {
		return fmt.Errorf("%q is built in and cannot be changed; give the path of a copy", ref)
	}
	preset, err := tuning.ReadPreset(file.Path, file.Data)
	if err != nil {
		return err
	}
	changed, err := preset.Tuning.With(assignments...)
	if err != nil {
		return err
	}
	text := preset.Text(changed)
	switch {
	case bytes.Equal(text, file.Data):
		return nil
	case len(text) > tomlfile.MaxBytes:
		return fmt.Errorf("%s would grow past the limit of %d MB", file.Path, tomlfile.MaxBytes>>20)
	}
	return disk.ReplaceFile(file.Path, file.Data, text)
}
