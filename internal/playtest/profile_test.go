package playtest

import (
	"reflect"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

func TestAProfilesReplayTellsOnlyItsButtons(t *testing.T) {
	record := func(bot string, traits *profile.Profile) (rec *replay.Recording) {
		b := Batch{Spec: games.Spec{Game: games.Duel, Tuning: tuning.Default()}, Bot: bot, Profile: traits, Runs: 1, MaxSeconds: 2}
		b.Record = func(played *replay.Recording) error {
			data, err := played.Encode()
			if err == nil {
				rec, err = replay.Decode(data)
			}
			return err
		}
		if _, err := b.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		return rec
	}
	// The name of one of the game's bots wins over a profile.
	custom, expert := record("lag-0.1.toml", &profile.Expert), record("expert", &profile.Novice)
	if *custom.Seats != (games.Seats{games.Custom, games.Custom}) {
		t.Errorf("the seats are %q", *custom.Seats)
	}
	expert.Seats = custom.Seats
	if !reflect.DeepEqual(custom, expert) {
		t.Error("a profile with the expert's traits made another replay than the expert")
	}
}
