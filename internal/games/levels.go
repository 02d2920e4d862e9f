package games

import (
	"slices"

	"tunecade/internal/level"
)

// Levels reads and writes the levels of every game in the [Catalogue].
var Levels = func() (levels level.Catalogue) {
	for _, g := range Catalogue {
		levels = append(levels, level.Needs{Game: g.ID, Sort: g.Levels, Players: g.Players, Goals: g.HasGoals})
	}
	return levels
}()

// Sorts lists the sorts of level, in the order of their first games.
func Sorts() (sorts []*level.Sort) {
	for _, g := range Catalogue {
		if !slices.Contains(sorts, g.Levels) {
			sorts = append(sorts, g.Levels)
		}
	}
	return sorts
}

// With lists the games whose levels are of one sort.
func With(sort *level.Sort) []*Game {
	return slices.DeleteFunc(slices.Clone(Catalogue), func(g *Game) bool { return g.Levels != sort })
}
