package playtest

import (
	"fmt"
	"math"

	"tunecade/internal/sim"
)

// An Estimate is a time with its 95% confidence interval.
type Estimate struct {
	Seconds Time `json:"seconds"`
	Low     Time `json:"low"`
	High    Time `json:"high"`
}

// quantile returns the time by which something had happened to a share of some runs, given the times, in order, of
// those to which it did. The interval is exact for any number of runs: how many come before the true time is binomial.
func quantile(times []float64, runs int, share float64) Estimate {
	nth := func(n int) Time {
		switch {
		case n < 1:
			return 0
		case n > len(times):
			return Time(math.Inf(1))
		}
		return Time(times[n-1])
	}
	rank := share * float64(runs)
	seconds := nth(int(math.Ceil(rank)))
	next := nth(int(rank) + 1)
	if next.Known() {
		seconds = (seconds + next) / 2 // they differ only where the curve is level at this share
	}
	low, high := binomialCount(runs, share, 0.025), binomialCount(runs, share, 0.975)+1
	// A time is that of the end of a tick, and what happened may have come anywhere in it.
	return Estimate{Seconds: seconds, Low: max(0, nth(low)-sim.Dt), High: nth(high)}
}

// binomialCount returns the least count of successes such that the chance of no more than that is over a level.
// Each trial succeeds with the same chance.
func binomialCount(trials int, chance, level float64) int {
	logOfExactly := float64(trials) * math.Log1p(-chance) // as a plain number, it would round to 0
	atMost := 0.0
	for count := range trials {
		atMost += math.Exp(logOfExactly)
		if atMost > level {
			return count
		}
		logOfExactly += math.Log(float64(trials-count) / float64(count+1) * chance / (1 - chance))
	}
	return trials
}

// Interval writes the confidence interval of a known time. The ends are rounded outwards, so they never meet.
func (e Estimate) Interval() string {
	low, high := math.Floor(10*float64(e.Low))/10, math.Ceil(10*float64(e.High))/10
	switch {
	case e.High.Known():
		return fmt.Sprintf("%.1f to %.1f s", low, high)
	case low > 0:
		return fmt.Sprintf("at least %.1f s", low)
	}
	return "too few runs to say"
}

// String writes a known time with its interval.
func (e Estimate) String() string { return fmt.Sprintf("%.1f s (95%%: %s)", e.Seconds, e.Interval()) }
