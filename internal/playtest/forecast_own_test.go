package playtest

import (
	"math"
	"math/rand/v2"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

func TestOwnRunsThatAllEndedGiveWhatABotsWould(t *testing.T) {
	for _, runs := range []int{6, 7, 30} {
		b := batchOf(games.InfinityRun, runs)
		rows := rowsOf(t, b)
		var results []replay.Result
		for _, row := range rows {
			results = append(results, row.Result)
		}
		own, survival := OwnOf(results), SurvivalOf(b, rows)
		if own.Median != survival.Median().Seconds || own.Ended != runs {
			t.Errorf("%d runs have a median of %v, not %v", own.Ended, own.Median, survival.Median())
		}
	}
}

// A player dies at a steady rate, wins at 60 s, and is called away at a steady rate too.
func TestRunsThatAreLeftDoNotBiasOwnFigures(t *testing.T) {
	const meanLife, finish = 50.0, 60.0
	random := rand.New(rand.NewPCG(3, 4))
	var results []replay.Result
	for range 20_000 {
		death, call := meanLife*random.ExpFloat64(), 40*random.ExpFloat64()
		end := min(death, call, finish)
		outcome := map[float64]string{death: "died", call: replay.Timeout, finish: "won"}[end]
		results = append(results, replay.Result{Ticks: sim.Ticks(end), Outcome: outcome})
	}
	own := OwnOf(results)
	median, wins := meanLife*math.Ln2, math.Exp(-finish/meanLife)
	if math.Abs(float64(own.Median)/median-1) > 0.04 || math.Abs(own.Wins-wins) > 0.015 || own.Left < 5000 {
		t.Errorf("with %d left, the median is %.1f s and the wins %.3f; they should be %.1f s and %.3f", own.Left, own.Median, own.Wins, median, wins)
	}
}
