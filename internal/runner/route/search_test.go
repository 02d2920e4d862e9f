package route_test

import (
	"math"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/route"
	"tunecade/tuning"
)

func TestASearchGivesUpBeforeACrowdedCourseFillsMemory(t *testing.T) {
	course := &level.Level{Finish: 3000, Things: []level.Thing{{Kind: "platform", Width: 4000, Height: 140}}}
	search := func() (found, gaveUp bool) {
		s := route.Search{Goal: math.Inf(1), Window: func(float64) int { return 1 }, Plain: true, Budget: math.MaxInt32}
		found = s.From(t.Context(), games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: course}.NewWorld()).Found
		return found, !found && s.Budget < 0
	}
	if found, _ := search(); !found {
		t.Error("there is no way along plain ground")
	}
	for range 20_000 {
		course.Things = append(course.Things, level.Thing{Kind: "platform", Width: 4000, Height: 70})
	}
	if _, gaveUp := search(); !gaveUp {
		t.Error("with 20,000 platforms buried in it, the search went on")
	}
}
