package app

import (
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/tuning"
)

// progress is how far the player has got through a campaign, under the preset that it would be played with.
// It is worked out from the records, so there is nothing else to store or to lose.
type progress struct {
	*campaign
	preset   store.Entry
	values   *tuning.Tuning // the preset's, as saved
	attempts []attempt      // one for each level

	finished, winnable int // levels
	medals, offered    int
}

// An attempt is the best that has been done on one level.
type attempt struct {
	category store.Category
	best     store.Score
	assisted store.Score // the same at a lower game speed, which earns nothing
	awards   []games.Award
}

// passed reports whether the level has been finished at any speed.
func (a attempt) passed() bool { return a.best.Finished || a.assisted.Finished }

// progressOf reads the records afresh. An error is only a notice to show.
func (a *App) progressOf(c *campaign) (*progress, error) {
	p := &progress{campaign: c, preset: a.values.Entry()}
	p.values, _ = a.values.Own()
	if own, has := a.library.presetOf(c); has {
		p.preset, p.values = own.Entry, c.PresetFile.Tuning
	}
	key := presetKey(a.services.Store, p.preset, p.values)
	var categories []store.Category
	for _, l := range c.levels {
		categories = append(categories, categoryOf(l.game(), key, l))
	}
	scores, err := a.records.readAll(categories)
	for i, l := range c.levels {
		best := scores.Best(categories[i])
		p.add(attempt{categories[i], best, scores.Best(assisted(categories[i])), best.Awards(l.game(), l.level)})
	}
	return p, err
}

func (p *progress) add(a attempt) {
	p.attempts = append(p.attempts, a)
	if len(a.awards) == 0 {
		return
	}
	p.winnable++
	if a.best.Finished {
		p.finished++
	}
	for _, award := range a.awards {
		p.offered++
		if award.Won {
			p.medals++
		}
	}
}

func (p *progress) complete() bool { return p.winnable > 0 && p.finished == p.winnable }

// upNext is the place of the first level that is still to be finished, or -1.
func (p *progress) upNext() int {
	return slices.IndexFunc(p.attempts, func(a attempt) bool { return len(a.awards) > 0 && !a.passed() })
}

// teaching finds the built-in pack that has levels for a game, or nil.
func (a *App) teaching(game *games.Game) *progress {
	for _, c := range a.library.campaigns {
		if !c.loose() && c.Entry.Builtin() && slices.ContainsFunc(c.levels, func(l shelved) bool { return l.game() == game }) {
			p, _ := a.progressOf(c) // the game's own record gives any notice
			return p
		}
	}
	return nil
}
