package app

import (
	"cmp"
	"math/rand/v2"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/store"
	"tunecade/tuning"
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
		if c.level, err = findLevel(s, o.Level); err != nil {
			return c, err
		}
		o.Game = cmp.Or(o.Game, c.level.level.Game)
	}
	c.game, err = games.Find(cmp.Or(o.Game, games.Catalogue[0].ID))
	return c, err
}

// spec is the next run under the given values.
func (c choice) spec(t *tuning.Tuning) games.Spec {
	return games.Spec{Game: c.game, Seed: c.nextSeed(), Tuning: t, Level: c.level.level, Start: c.start}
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
