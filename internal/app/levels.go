package app

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/pack"
)

// shelved is a level and where it came from. The zero value is generated play.
type shelved struct {
	store.Entry
	level     *level.Level
	checksum  uint32    // of its contents, comments aside
	firstName string    // of its file, before any renaming
	seen      time.Time // when that file was at Entry
	id        string    // that its records go by, if it is in a pack
	sealed    bool      // in a zip, which nobody edits while they play
}

func (s shelved) title() string {
	if s.level == nil {
		return "Endless"
	}
	if !s.Builtin() && s.firstName != s.Name && s.level.Name != "" && store.NameFor(s.level.Name) != store.NameFor(s.Name) {
		return s.Name + " (" + s.level.Name + ")" // or its renaming would not show
	}
	return cmp.Or(s.level.Name, s.Name)
}

func (s shelved) game() *games.Game {
	game, _ := games.Find(s.level.Game) // a level of any other cannot be read
	return game
}

// at returns the level as that of the given file.
func (s shelved) at(files *store.Store, entry store.Entry) shelved {
	s.Entry, s.firstName, s.seen = entry, files.FirstName(entry), time.Now()
	return s
}

// follow goes to the file's new name, if it has been renamed.
func (s *shelved) follow(files *store.Store) {
	if renamed := files.Follow(s.Entry, s.seen); renamed != s.Entry {
		*s = s.at(files, renamed)
	}
}

func readLevel(file store.File) (shelved, error) {
	l, err := games.Levels.Read(file.Ref(), file.Data)
	switch {
	case err != nil:
		return shelved{}, err
	case file.Member != nil:
		return memberLevel(file.Pack, file.Member), nil
	}
	return newShelved(file.Entry, l), nil
}

func memberLevel(p store.Pack, m *pack.Member) shelved {
	s := newShelved(p.Level(m).Entry, m.Level)
	s.firstName, s.id = s.Name, m.ID()
	s.sealed = isZipped(p.Entry)
	return s
}

func isZipped(e store.Entry) bool { return strings.EqualFold(filepath.Ext(e.Path), pack.Suffix) }

func newShelved(entry store.Entry, l *level.Level) shelved {
	return shelved{Entry: entry, level: l, checksum: games.Levels.Checksum(l)}
}

func findLevel(s *store.Store, ref string) (shelved, error) {
	file, err := s.Find(store.Levels, ref)
	if err != nil {
		return shelved{}, err
	}
	l, err := readLevel(file)
	return l.at(s, file.Entry), err
}

// rereadLevel takes in any change to the chosen level's file. With an error the last good version stays.
func (c *choice) rereadLevel(files *store.Store) error {
	if c.level.Builtin() || c.level.sealed {
		return nil
	}
	c.level.follow(files)
	fresh, err := findLevel(files, c.level.Path)
	if err == nil {
		err = games.Spec{Game: c.game, Level: fresh.level}.Check()
	}
	if err == nil && (fresh.checksum != c.level.checksum || fresh.level.Par != c.level.level.Par) {
		c.level = fresh
	}
	return err
}
