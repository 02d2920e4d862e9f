package playtest_test

import (
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

func TestARecordedRunNamesItsBots(t *testing.T) {
	for game, want := range map[*games.Game]games.Seats{games.Duel: {"novice", "novice"}, games.Cellular: {"novice"}} {
		var got games.Seats
		batch := playtest.Batch{Spec: games.Spec{Game: game, Tuning: tuning.Default()}, Bot: "Novice", Runs: 1, MaxSeconds: 1}
		batch.Record = func(rec *replay.Recording) error {
			got = *rec.Seats
			return nil
		}
		if _, err := batch.Run(t.Context()); err != nil || got != want {
			t.Errorf("%s names %q, want %q: %v", game.ID, got, want, err)
		}
	}
}
