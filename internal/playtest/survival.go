package playtest

import (
	"math"
	"slices"
	"sort"

	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// Survival is when the runs of a batch ended, and how. A win ends a run without a death, and adds no time after it.
// A duel always has a loser, so the end of each match is among the deaths.
//
// Any other run was cut off at Horizon. Nothing is unknown before then, so every share is a plain count of runs.
type Survival struct {
	Runs     int
	Horizon  float64   // s
	Winnable bool      // see [Winnable]
	Deaths   []float64 // s, in order
	Wins     []float64 // s, in order
}

// SurvivalOf returns the survival of a batch's rows.
func SurvivalOf(b Batch, rows []Row) Survival {
	s := Survival{Runs: len(rows), Horizon: b.MaxSeconds, Winnable: Winnable(b.Spec)}
	for _, row := range rows {
		switch {
		case row.Won() && s.Winnable:
			s.Wins = append(s.Wins, sim.Seconds(row.Ticks))
		case row.Outcome != replay.Timeout:
			s.Deaths = append(s.Deaths, sim.Seconds(row.Ticks))
		}
	}
	slices.Sort(s.Deaths)
	slices.Sort(s.Wins)
	return s
}

// countBy returns how many of some sorted times are no later than a given one.
func countBy(times []float64, seconds float64) int {
	return sort.Search(len(times), func(i int) bool { return times[i] > seconds })
}

// Dead returns the share of runs that had died by a time.
func (s Survival) Dead(seconds float64) Share { return ShareOf(countBy(s.Deaths, seconds), s.Runs) }

// Won returns the share of runs that had been won by a time.
func (s Survival) Won(seconds float64) Share { return ShareOf(countBy(s.Wins, seconds), s.Runs) }

// WinRate returns the share of runs that were won.
func (s Survival) WinRate() Share { return ShareOf(len(s.Wins), s.Runs) }

// Going returns the share of runs that were still being played after a time.
func (s Survival) Going(seconds float64) Share {
	return ShareOf(s.Runs-countBy(s.Deaths, seconds)-countBy(s.Wins, seconds), s.Runs)
}

// Risk returns the chance of dying in each second from one time to another, for a run that is being played at the
// start of that second. It is NaN when no run lasted that long.
func (s Survival) Risk(from, to float64) float64 {
	between := func(times []float64) []float64 { return times[countBy(times, from):countBy(times, to)] }
	deaths := between(s.Deaths)
	played := float64(s.Going(to).Count) * (to - from) // s, by all runs together
	for _, end := range slices.Concat(deaths, between(s.Wins)) {
		played += end - from
	}
	return -math.Expm1(-float64(len(deaths)) / played)
}

// Quantile returns the time by which a share of all the runs had died.
func (s Survival) Quantile(dead float64) Estimate { return quantile(s.Deaths, s.Runs, dead) }

// Median returns the time by which half of all the runs had died.
func (s Survival) Median() Estimate { return s.Quantile(0.5) }

// MedianWin returns how long the middle one of the winning runs took.
func (s Survival) MedianWin() Estimate { return quantile(s.Wins, len(s.Wins), 0.5) }
