package app

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/session"
	"tunecade/internal/viewport"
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

func newChoice(s *store.Store, o Options) (c choice, err error) {
	c.start, c.seed = o.Start, 1
	if o.Seed != nil {
		c.seeding, c.seed = fixedSeed, *o.Seed
	}
	if o.Level != "" {
		c.level, err = findLevel(s, o.Level)
		if err != nil {
			return c, err
		}
		o.Game = cmp.Or(o.Game, c.level.level.Game)
	}
	c.game, err = games.Find(cmp.Or(o.Game, games.Catalogue[0].ID))
	return c, err
}

// choiceOf is the choice that plays a spec from a link or a replay again. Its level has no file, and a record of its own.
func choiceOf(spec games.Spec) choice {
	c := choice{game: spec.Game, seeding: fixedSeed, seed: spec.Seed, start: spec.Start}
	if spec.Level != nil {
		c.level = newShelved(store.Entry{}, spec.Level)
		c.level.Name = fmt.Sprintf("linked %08x", c.level.checksum)
	}
	return c
}

// playable drops a late start that another game, a shorter level or a faster pace has made impossible, and says so.
func (c *choice) playable(services *viewport.Services, spec games.Spec) games.Spec {
	if err := spec.Check(); err != nil {
		services.Report(fmt.Errorf("starting from the beginning: %w", err))
		spec.Start, c.start = 0, 0
	}
	return spec
}

// spec is the next run under the given values.
func (c *choice) spec(values *session.Values) games.Spec {
	return games.Spec{Game: c.game, Seed: c.nextSeed(), Tuning: values.On(c.level.level), Level: c.level.level, Start: c.start}
}

// nextSeed is the seed for a run. A level keeps one, so that each try is the same.
func (c *choice) nextSeed() uint64 {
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
