package study

import (
	"math"
	"testing"

	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

// A habit is a made-up player, who needs no simulation. Its functions take a window's width, in seconds.
type habit struct {
	aim   func(width float64) float64 // s before the window closes
	sigma func(width float64) float64
	stray float64 // the chance of a press that has nothing to do with the window
}

// play makes some runs, each of which ends at its first miss.
func (h habit) play(random *num.Random, runs int) (takeOffs []route.TakeOff) {
	for range runs {
		for n, alive := 0, true; alive && n < 15; n++ {
			width := random.Between(0.12, 0.7)
			closes := random.Between(0, 1) // ticks past the window's last
			at := closes + (h.sigma(width)*random.Normal()-h.aim(width))/sim.Dt
			if random.Between(0, 1) < h.stray {
				at = random.Between(-60, 0)
			}
			t := route.TakeOff{Window: route.Window{First: int(math.Ceil(closes - width/sim.Dt))}, Late: math.Round(at)}
			alive = t.Late <= 0 && t.Late >= float64(t.First)
			if t.Late > 0 {
				t.Late, t.Known = 0, route.OrLater
			}
			takeOffs = append(takeOffs, t)
		}
	}
	return takeOffs
}

func always(seconds float64) func(float64) float64 { return func(float64) float64 { return seconds } }

func TestTheIntervalHoldsTheErrorAboutAsOftenAsItSays(t *testing.T) {
	middle := func(width float64) float64 { return width / 2 }
	for name, h := range map[string]habit{
		"aims at the middle":        {middle, always(0.06), 0},
		"goes for the edge":         {always(0.1), always(0.06), 0},
		"often dies without a jump": {always(0.1), always(0.1), 0},
		"strays":                    {middle, always(0.04), 0.05},
		"is careless where it can": {middle, func(width float64) float64 {
			return 0.03 + 0.3*max(0, width-narrowWindow-sim.Dt)
		}, 0},
	} {
		const trials = 60
		random, truth := num.NewRandom(1, 1), h.sigma(0)
		covered, ratio := 0, 0.0
		for range trials {
			timing := timingOf(h.play(&random, 40), math.Inf(-1))
			ratio += timing.Value / truth / trials
			if timing.Low <= truth && truth <= timing.High {
				covered++
			}
		}
		t.Logf("%s: %d of %d, ratio %.3f", name, covered, trials, ratio)
		if covered < 52 || math.Abs(ratio-1) > 0.05 { // 95% gives fewer once in a hundred times
			t.Errorf("for one who %s, %d of %d intervals hold the error, and the estimates are %.2f times it", name, covered, trials, ratio)
		}
	}
}

func TestPracticeIsToldFromChanceAndFromWhoPlaysMost(t *testing.T) {
	random := num.NewRandom(1, 1)
	runs := func(player string, n int, from, to float64) (all []Run) {
		for i := range n {
			score := (from + (to-from)*float64(i)/float64(n)) * random.Between(0.5, 1.5)
			all = append(all, Run{player: player, Row: playtest.Row{Result: replay.Result{Outcome: "died", Score: score}}})
		}
		return all
	}
	for want, played := range map[string][]Run{"better": runs("a", 30, 100, 400), "worse": runs("a", 30, 400, 100), "too few": runs("a", 5, 1, 900)} {
		if trend := trendOf(played); trend.Verdict != want {
			t.Errorf("%+v, not %s", trend, want)
		}
	}
	alarms := 0
	for range 1000 {
		if trendOf(append(runs("poor", 8, 50, 50), runs("good", 30, 900, 900)...)).Verdict != "unclear" {
			alarms++
		}
	}
	if alarms < 30 || alarms > 70 {
		t.Errorf("%d false alarms in 1000", alarms)
	}
}
