package replay

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var recordAgain = flag.Bool("record", false, "record the regression runs again")

// regressionRuns are recorded for every game.
var regressionRuns = map[string]func(games.Spec) *Run{
	"straight": minuteOf,
	"tinkered": tinkered,
	"late-and-hard": func(spec games.Spec) *Run {
		spec.Seed, spec.Start, spec.Tuning = 2, 8, must(tuning.Builtin("hard"))
		return minuteOf(spec)
	},
}

func minuteOf(spec games.Spec) *Run {
	r := Record(spec)
	play(r, "expert", sim.Ticks(60))
	return r
}

// TestRecordedRunsStillHold fails when a change alters any run, and on a machine that computes differently.
func TestRecordedRunsStillHold(t *testing.T) {
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		for name, record := range regressionRuns {
			path := filepath.Join("testdata", spec.Game.ID+"-"+name+Suffix)
			if *recordAgain {
				must(0, os.WriteFile(path, must(record(spec).Recording().Encode()), 0o666))
			}
			data, err := os.ReadFile(path)
			if err == nil {
				err = must(Decode(data)).Verify(t.Context())
			}
			if err != nil {
				t.Errorf("%s: %v\nIf the rules were meant to change, raise games.RulesVersion and run: go test ./internal/replay -record", path, err)
			}
		}
	})
}
