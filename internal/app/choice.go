package app

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/store"
)

// choice is what the next run will be, apart from its preset.
type choice struct {
	game     *games.Game
	level    shelved
	seeding  seeding
	seed     uint64 // when it is fixed
	start    float64
	opponent string // a bot's name, or empty for a person
}

// seeding is where the seed of each run comes from.
type seeding int

const (
	newSeed seeding = iota
	dailySeed
	fixedSeed
)

// shelved is a level and where it came from. The zero value is generated play.
type shelved struct {
	store.Entry
	level    *level.Level
	checksum uint32 // of its contents, comments aside
}

func (s shelved) title() string {
	if s.level == nil {
		return "Endless"
	}
	return cmp.Or(s.level.Name, s.Name)
}

func newChoice(s *store.Store, o Options) (c choice, err error) {
	c.start, c.seed = o.Start, 1
	if o.Seed != nil {
		c.seeding, c.seed = fixedSeed, *o.Seed
	}
	if o.Level != "" {
		if c.level, err = findLevel(s, o.Level); err != nil {
			return c, err
		}
		o.Game = cmp.Or(o.Game, c.level.level.Game)
	}
	if c.game, err = games.Find(cmp.Or(o.Game, games.Catalogue[0].ID)); err != nil {
		return c, err
	}
	return c, games.Spec{Game: c.game, Level: c.level.level, Start: c.start}.Check()
}

func readLevel(file store.File) (shelved, error) {
	l, err := level.Read(file.Ref(), file.Data)
	if err != nil {
		return shelved{}, err
	}
	return newShelved(file.Entry, l), nil
}

func newShelved(entry store.Entry, l *level.Level) shelved {
	return shelved{entry, l, crc32.ChecksumIEEE(l.TOML())}
}

func findLevel(s *store.Store, ref string) (shelved, error) {
	file, err := s.Find(store.Levels, ref)
	if err != nil {
		return shelved{}, err
	}
	return readLevel(file)
}

// rereadLevel takes in any change to the chosen level's file. With an error the last good version stays.
func (a *App) rereadLevel() error {
	c := &a.choice
	if c.level.Builtin() {
		return nil
	}
	fresh, err := findLevel(a.rig.Store, c.level.Path)
	if err == nil {
		err = games.Spec{Game: c.game, Level: fresh.level}.Check()
	}
	if err == nil && fresh.checksum != c.level.checksum {
		c.level = fresh
	}
	return err
}

// levelsOf lists generated play, then a game's built-in levels, then the user's own that can be read.
func (a *App) levelsOf(game *games.Game) []shelved {
	list := []shelved{{}}
	for _, entry := range a.rig.Store.List(store.Levels) {
		if l, err := findLevel(a.rig.Store, entry.Ref()); err != nil {
			a.rig.Report(err)
		} else if l.level.Game == game.ID {
			list = append(list, l)
		}
	}
	return list
}

// following is what comes after the chosen level: the next built-in, or else generated play.
func (a *App) following() shelved {
	list := a.levelsOf(a.choice.game)
	for i, l := range list[:len(list)-1] {
		if l.Entry == a.choice.level.Entry && list[i+1].Builtin() {
			return list[i+1]
		}
	}
	return shelved{}
}

// nextSeed is the seed for a run. A level keeps one, so that each try is the same.
func (c choice) nextSeed() uint64 {
	const seeds = 1_000_000 // few enough digits to tell a friend
	switch {
	case c.seeding == dailySeed:
		return seedOfDay(time.Now())
	case c.seeding == fixedSeed || c.level.level != nil:
		return c.seed
	}
	return rand.Uint64N(seeds)
}

// seedOfDay is the date in UTC, such as 20270102, so that everyone has the same at once.
func seedOfDay(t time.Time) uint64 {
	year, month, day := t.UTC().Date()
	return uint64(year*10000 + int(month)*100 + day)
}
