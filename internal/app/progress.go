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

// due reports whether the level can be finished, and has not been.
func (a attempt) due() bool { return len(a.awards) > 0 && !a.passed() }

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
func (p *progress) upNext() int { return slices.IndexFunc(p.attempts, attempt.due) }

// upNextOf is the same among the levels of one game.
func (p *progress) upNextOf(game *games.Game) int {
	for i, a := range p.attempts {
		if a.due() && p.levels[i].game() == game {
			return i
		}
	}
	return -1
}

// teaching finds the pack that a game's Play goes on in: the one last visited, while that has a level of the game to finish,
// or else the built-in one. It may be nil.
func (a *App) teaching(game *games.Game) *progress {
	_ = a.library.refresh() // the map gives the notices
	if c := a.library.lastVisited(); c != nil && !c.loose() {
		p, _ := a.progressOf(c) // the game's own record gives any notice
		if p.upNextOf(game) >= 0 {
			return p
		}
	}
	for _, c := range a.library.campaigns {
		if !c.loose() && c.Entry.Builtin() && slices.ContainsFunc(c.levels, func(l shelved) bool { return l.game() == game }) {
			p, _ := a.progressOf(c) // the game's own record gives any notice
			return p
		}
	}
	return nil
}
