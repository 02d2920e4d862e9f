package route_test

import (
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/route"
	"tunecade/tuning"
)

func TestASearchGivesUpBeforeACrowdedCourseFillsMemory(t *testing.T) {
	course := &level.Level{Finish: 3000, Things: []level.Thing{{Kind: "platform", Width: 4000, Height: 140}}}
	verdict := func() route.Verdict {
		search := route.Search{Moves: route.PlainMoves(), Budget: 1_000_000}
		return search.From(games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: course}.NewWorld()).Verdict
	}
	if got := verdict(); got != route.Passable {
		t.Errorf("plain ground is %v", got)
	}
	for range 20_000 {
		course.Things = append(course.Things, level.Thing{Kind: "platform", Width: 4000, Height: 70})
	}
	if got := verdict(); got != route.Undecided {
		t.Errorf("with 20,000 platforms buried in it, it is %v", got)
	}
}
