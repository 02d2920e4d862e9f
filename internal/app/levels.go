package app

import (
	"cmp"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/viewport"
)

// shelved is a level and where it came from. The zero value is generated play.
type shelved struct {
	store.Entry
	level     *level.Level
	checksum  uint32    // of its contents, comments aside
	firstName string    // of its file, before any renaming
	seen      time.Time // when that file was at Entry
	id        string    // that its records go by, if it is in a pack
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
	if err != nil {
		return shelved{}, err
	}
	s := newShelved(file.Entry, l)
	if file.Member != nil {
		s.id = file.Member.ID()
	}
	return s, nil
}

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
	if c.level.Builtin() {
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

// levelsOf lists generated play, then a game's built-in levels, then the user's own that can be read.
func levelsOf(services *viewport.Services, game *games.Game) []shelved {
	list := []shelved{{}}
	for _, entry := range services.Store.List(store.Levels) {
		if l, err := findLevel(services.Store, entry.Ref()); err != nil {
			services.Report(err)
		} else if l.level.Game == game.ID {
			list = append(list, l)
		}
	}
	return list
}

// recognise returns the level that has a replay's contents, among the chosen one and those on the shelf, or else the replay's own.
func recognise(files *store.Store, replayed, chosen shelved) shelved {
	switch {
	case replayed.level == nil:
		return replayed
	case replayed.checksum == chosen.checksum:
		return chosen
	}
	for _, entry := range files.List(store.Levels) {
		if l, err := findLevel(files, entry.Ref()); err == nil && l.checksum == replayed.checksum {
			return l
		}
	}
	return replayed
}

// following is what comes after the chosen level: the next built-in, or else generated play.
func (c *choice) following(services *viewport.Services) shelved {
	list := levelsOf(services, c.game)
	for i, l := range list[:len(list)-1] {
		if l.Entry == c.level.Entry && list[i+1].Builtin() {
			return list[i+1]
		}
	}
	return shelved{}
}
