package games_test

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/tuning"
)

func TestAStartMustBeSomewhereInTheGame(t *testing.T) {
	values := preset(t, "default", "pace.minimum=100")
	course := &level.Level{Game: "infinity-run", Finish: 1500, Things: []level.Thing{{Kind: "platform", X: 500, Width: 2000, Height: 70}}}
	for want, spec := range map[string]games.Spec{
		"comes at 10.0 s": {Game: games.InfinityRun, Tuning: values, Level: course, Start: 10},
		"whole number":    {Game: games.Cellular, Tuning: values, Start: 2.7},
		"from 0 to":       {Game: games.Survival, Tuning: values, Start: -1},
	} {
		if err := spec.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := (games.Spec{Game: games.InfinityRun, Tuning: values, Level: course, Start: 9.5}).Check(); err != nil {
		t.Error(err)
	}
}

func TestAThumbnailLooksAtWhatACourseIsAbout(t *testing.T) {
	course := &level.Level{Game: "infinity-run", Finish: 9000, Things: []level.Thing{
		{Kind: "platform", Width: 10000, Height: 70},
		{Kind: "spikes", X: 2000, Elevation: 70}, {Kind: "spikes", X: 2300, Elevation: 70}, {Kind: "spikes", X: 2600, Elevation: 70},
		{Kind: "spikes", X: 6000, Elevation: 70}, {Kind: "beam", X: 6400, Elevation: 70},
	}}
	seen := games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: course}.AtBusiest().NewWorld().Camera.Box()
	if seen.Min.X > 6000 || seen.Max.X < 6500 {
		t.Errorf("it sees from %v to %v", seen.Min.X, seen.Max.X)
	}
}
