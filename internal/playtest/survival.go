package playtest

import (
	"math"
	"slices"
	"sort"

	"tunecade/components"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// Survival is how long the runs of a batch lasted.
//
// A run that was cut off is censored: all that is known is that it outlived Horizon. Every such run is cut off at
// the same time, so the Kaplan-Meier estimate is exactly the share of runs still alive, with a binomial interval.
type Survival struct {
	Runs    int
	Horizon float64   // s
	Deaths  []float64 // s, in order
}

// SurvivalOf returns the survival of a batch's rows.
func SurvivalOf(b Batch, rows []Row) Survival {
	s := Survival{Runs: len(rows), Horizon: b.MaxSeconds}
	for _, row := range rows {
		if b.fatal(row) {
			s.Deaths = append(s.Deaths, sim.Seconds(row.Ticks))
		}
	}
	slices.Sort(s.Deaths)
	return s
}

// fatal reports whether a run ended in a death. Whoever wins alone has survived for good; a duel always has a loser.
func (b Batch) fatal(row Row) bool {
	return row.Outcome != replay.Timeout && (!row.Won() || b.Spec.Game.Players > 1)
}

// Lifetime returns how long a run counts as having lived, in seconds: at most until the cut-off.
func (b Batch) Lifetime(row Row) float64 {
	if b.fatal(row) {
		return sim.Seconds(row.Ticks)
	}
	return b.MaxSeconds
}

// Won reports whether the first player won.
func (r Row) Won() bool { return r.Outcome == components.Won.String() }

// Alive returns the share of runs that outlived a time.
func (s Survival) Alive(seconds float64) Share {
	dead := sort.Search(len(s.Deaths), func(i int) bool { return s.Deaths[i] > seconds })
	return shareOf(s.Runs-dead, s.Runs)
}

// Risk returns the chance of dying in each second from one time to another, for a run that is alive at the start of
// that second. It is NaN when no run lived that long.
func (s Survival) Risk(from, to float64) float64 {
	entered, left := s.Alive(from).Count, s.Alive(to).Count
	lived := float64(left) * (to - from)
	for _, death := range s.Deaths[s.Runs-entered : s.Runs-left] {
		lived += death - from
	}
	return -math.Expm1(-float64(entered-left) / lived)
}

// An Estimate is a time with its 95% confidence interval.
type Estimate struct {
	Seconds Time `json:"seconds"`
	Low     Time `json:"low"`
	High    Time `json:"high"`
}

// Median returns the time by which half of the runs had died.
func (s Survival) Median() Estimate { return s.Quantile(0.5) }

// Quantile returns the time by which a share of the runs had died. Its interval is the times at which that share lies
// within the interval of [Survival.Alive].
func (s Survival) Quantile(dead float64) Estimate {
	rank := dead * float64(s.Runs)
	reach := z95 * math.Sqrt(rank*(1-dead))
	e := Estimate{Seconds: s.death(math.Ceil(rank)), Low: s.death(math.Ceil(rank - reach)), High: s.death(math.Ceil(rank + reach + 0.5))}
	if next := s.death(rank + 1); rank == math.Ceil(rank) && next.Known() {
		e.Seconds = (e.Seconds + next) / 2 // the curve is level between the two
	}
	return e
}

// death returns the time of the nth death, counting from 1.
func (s Survival) death(n float64) Time {
	switch {
	case n < 1:
		return 0
	case int(n) > len(s.Deaths):
		return Time(math.Inf(1))
	}
	return Time(s.Deaths[int(n)-1])
}
