package playtest

import (
	"math"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/sim"
)

// A Measure is an amount that each run has, by which two tunings are compared.
type Measure struct {
	Name string // of a difference in it
	// Less and More say what a tuning is like if it has less or more of the amount, as in "is harder".
	Less, More string
	// Title and Unit are those of the one figure that sums up many runs: the median of a time, or else the mean.
	Title, Unit string

	amount func(Row) float64
}

// The measures.
var (
	Wins     = &Measure{"wins per 100 runs", "is harder", "is easier", "win rate", "%", percentWon}
	Levels   = &Measure{"levels reached", "is harder", "is easier", "mean level reached", "", levelReached}
	Survived = &Measure{"seconds survived", "is harder", "is easier", "median", " s", Row.Seconds}
	// Lasted is for a level that is never won, where a longer run may be no nearer to the finish.
	Lasted  = &Measure{"seconds survived", "gives shorter runs", "gives longer runs", "median", " s", Row.Seconds}
	Matches = &Measure{"seconds per match", "gives shorter matches", "gives longer matches", "median match", " s", Row.Seconds}
	Score   = &Measure{Name: "score", amount: func(r Row) float64 { return r.Score }}
)

// Seconds is how long the run lasted.
func (r Row) Seconds() float64 { return sim.Seconds(r.Ticks) }

func levelReached(r Row) float64 { return float64(r.Level) }

func percentWon(r Row) float64 {
	if r.Won() {
		return 100
	}
	return 0
}

// spread returns the mean amount of some runs, and its standard deviation.
func (m *Measure) spread(rows []Row) (centre, deviation float64) {
	amounts := make([]float64, len(rows))
	for i, row := range rows {
		amounts[i] = m.amount(row)
	}
	centre = mean(amounts)
	return centre, math.Sqrt(squaresAbout(centre, amounts) / float64(max(1, len(rows)-1)))
}

// MeasureOf returns the measure that says most about difficulty, given the runs under each tuning to be compared.
func MeasureOf(spec games.Spec, runs ...[]Row) *Measure {
	ever := func(did func(Row) bool) bool {
		return slices.ContainsFunc(runs, func(rows []Row) bool { return slices.ContainsFunc(rows, did) })
	}
	clearedOne := func(r Row) bool { return float64(r.Level) > max(1, spec.Start) }
	switch {
	case spec.Game.Players > 1:
		return Matches
	case ever(Row.Won):
		return Wins
	case Winnable(spec):
		return Lasted
	case spec.Game.Progress == games.ByLevel && ever(clearedOne): // time says little here: easy levels are soon over
		return Levels
	}
	return Survived
}

// Compare returns b less a, for runs on the same two or more seeds. alarms is the chance allowed of a false alarm.
func (m *Measure) Compare(a, b []Row, alarms float64) Difference { return m.compare(a, b, 0, alarms) }

func (m *Measure) compare(a, b []Row, unseen, alarms float64) Difference {
	changes, largest := make([]float64, len(a)), 1.0
	for i := range changes {
		changes[i] = m.amount(b[i]) - m.amount(a[i])
		largest = max(largest, m.amount(a[i]), m.amount(b[i]))
	}
	var d Difference
	if m == Wins {
		d = pairedWins(changes, alarms)
	} else {
		d = pairedAmounts(changes, largest, unseen, alarms)
	}
	d.Measure = m.Name
	return d
}
