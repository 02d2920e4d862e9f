package games_test

import (
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func TestAMedalIsOneEntry(t *testing.T) {
	game := *games.Cellular
	game.Medals = append(slices.Clone(game.Medals), games.Medal{
		Goal: func(*level.Level) string { return "Score 100" },
		Feat: func(w *sim.World) bool { return w.Run.Score >= 100 },
	})
	w := games.Spec{Game: &game, Tuning: tuning.Default()}.NewWorld()
	none := game.FeatsOf(w)
	w.Run.Score = 100
	feat := game.FeatsOf(w)
	for name, c := range map[string]struct {
		par      float64
		finished bool
		ticks    int
		feats    games.Feats
		want     []bool
	}{
		"unplayed":                 {10, false, 0, none, []bool{false, false, false}},
		"on par":                   {10, true, 600, none, []bool{true, false, false}},
		"a tick under":             {10, true, 599, none, []bool{true, true, false}},
		"an old finish, with none": {10, true, 0, none, []bool{true, false, false}},
		"the feat":                 {10, true, 900, feat, []bool{true, false, true}},
		"no par":                   {0, true, 1, feat, []bool{true, true}},
	} {
		var won []bool
		for _, award := range game.Awards(&level.Level{Par: c.par}, c.finished, c.ticks, c.feats) {
			won = append(won, award.Won)
		}
		if !slices.Equal(won, c.want) {
			t.Errorf("%s: won %v, want %v", name, won, c.want)
		}
	}
	if awards := games.InfinityRun.Awards(&level.Level{Par: 10}, true, 1, 0); awards != nil {
		t.Errorf("a course with no finish offers %v", awards)
	}
}
