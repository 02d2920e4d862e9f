package games

import (
	"fmt"

	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// A Medal is won by finishing a level, and by whatever else it asks. One run need not win them all.
type Medal struct {
	// Goal says what it asks on a level, or nothing if the level does not offer it.
	Goal func(*level.Level) string
	// Time, if the medal has it, judges the best finish. It is asked afresh each time, so a new par counts at once.
	Time func(l *level.Level, seconds float64) bool
	// Feat, if the medal has it, judges the world at the end of a run. The answer is stored.
	Feat func(*sim.World) bool
}

// Feats has a bit for each of a game's medals, by its place in the list. So a new medal goes at the end.
type Feats uint8

// An Award is how a player stands to one of a level's medals.
type Award struct {
	Goal string
	Won  bool
}

var (
	finished = Medal{Goal: func(*level.Level) string { return "Finish" }}
	underPar = Medal{
		Goal: func(l *level.Level) string {
			if l.Par == 0 {
				return ""
			}
			return fmt.Sprintf("Under %v s", l.Par)
		},
		Time: func(l *level.Level, seconds float64) bool { return seconds > 0 && seconds < l.Par },
	}
)

// Winnable reports whether a lone player can win: on a course with a finish, or in an authored dish that can be cleared.
func (g *Game) Winnable(l *level.Level) bool {
	return g.Players == 1 && l != nil && (l.Finish != 0 || g.Progress == ByLevel)
}

// FeatsOf returns the feats of a run that has been won.
func (g *Game) FeatsOf(w *sim.World) (feats Feats) {
	for i, medal := range g.Medals {
		if medal.Feat != nil && medal.Feat(w) {
			feats |= 1 << i
		}
	}
	return feats
}

// Awards lists the medals that a level offers. It takes the player's best: whether they have finished,
// in how many ticks (0 if that is not known), and the feats of all their finishes.
func (g *Game) Awards(l *level.Level, finished bool, ticks int, feats Feats) (awards []Award) {
	if !g.Winnable(l) {
		return nil
	}
	for i, medal := range g.Medals {
		inTime := medal.Time == nil || medal.Time(l, sim.Seconds(ticks))
		done := medal.Feat == nil || feats&(1<<i) != 0
		if goal := medal.Goal(l); goal != "" {
			awards = append(awards, Award{goal, finished && inTime && done})
		}
	}
	return awards
}
