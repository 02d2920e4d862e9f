package report

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

func TestAReportOfStoppedWorkSaysHowFarItGot(t *testing.T) {
	b := playtest.Batch{Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default()}, Bot: "idle", Runs: 4, MaxSeconds: 1}
	subject := Subject{Summary: playtest.Summary{Batch: b}}
	ranking := Ranking{subject, playtest.Ranking{Measure: playtest.Survived, Effects: make([]playtest.Effect, 27), Compared: 57}}
	if got := ranking.finding(); !strings.Contains(got, "None of the 27 values played so far, out of 57,") {
		t.Error(got)
	}
	grid := playtest.Grid{Measure: playtest.Survived, Axes: []playtest.Axis{{Points: []float64{1}}}, Cells: []playtest.Cell{{At: []int{0}}}}
	for _, complete := range []bool{false, true} {
		grid.Complete = complete
		if got := (Sweep{subject, grid}).Report().Finding; strings.Contains(got, "stopped early") == complete {
			t.Error(got)
		}
	}
}
