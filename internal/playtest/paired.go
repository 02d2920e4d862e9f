package playtest

import (
	"fmt"
	"math"
)

// FalseAlarms is how often an answer may call a difference significant when there is none.
const FalseAlarms = 0.05

// FewestSeeds is how many must differ before a result can be as rare as that.
const FewestSeeds = 6

// A Difference is the mean of B less A over the seeds, with its interval. It is significant exactly when the
// interval leaves out 0.
type Difference struct {
	Measure     string  `json:"measure"`
	Mean        float64 `json:"mean"`
	Low         float64 `json:"low"`
	High        float64 `json:"high"`
	P           float64 `json:"p"`
	Significant bool    `json:"significant"`
}

// Interval rounds the ends outwards to some decimal places, so they never meet.
func (d Difference) Interval(places int) string {
	scale := math.Pow10(places)
	return fmt.Sprintf("%+.*f to %+.*f", places, math.Floor(scale*d.Low)/scale, places, math.Ceil(scale*d.High)/scale)
}

// leastP stands for any smaller chance, which would soon be rounded to 0.
const leastP = 1e-300

// pairedWins compares wins, given the change on each of two or more seeds as -100, 0 or 100. It is McNemar's exact
// test: if the presets are alike, a seed that only one of them wins is the toss of a coin.
func pairedWins(changes []float64, alarms float64) Difference {
	gained, lost := countSigns(changes)
	d := studentsTest(changes, 100, alarms)
	d.Low, d.High = max(d.Low, -100), min(d.High, 100)
	return d.judged(signTest(gained, lost), alarms)
}

// pairedAmounts compares times, scores or levels, given the change on each of two or more seeds, and how large such
// an amount gets. No result counts as rarer than every change going the same way by luck. A seed that was not played
// might have made a change as large as unseen.
func pairedAmounts(changes []float64, largest, unseen, alarms float64) Difference {
	gained, lost := countSigns(changes)
	usual := largest
	if gained+lost > 0 {
		usual = math.Sqrt(squaresAbout(0, changes) / float64(gained+lost)) // the root mean square of those that are not 0
	}
	d := studentsTest(changes, max(usual, unseen), alarms)
	return d.judged(max(d.P, signTest(gained+lost, 0)), alarms)
}

// studentsTest is a paired t-test with two imagined seeds, which make the usual change, one up and one down. A few
// runs that happen to agree then do not pass for certainty. Bonett and Price do the same for paired proportions.
func studentsTest(changes []float64, usual, alarms float64) Difference {
	padded := append([]float64{usual, -usual}, changes...)
	count, centre := float64(len(padded)), mean(padded)
	noise := math.Sqrt(squaresAbout(centre, padded) / (count - 1) / count)
	freedom := float64(len(changes) - 1)
	reach := noise * studentsReach(alarms, freedom)
	return Difference{Mean: mean(changes), Low: centre - reach, High: centre + reach, P: studentsTail(centre/noise, freedom)}
}

// judged gives a difference its p-value. An interval may not rule out 0 when the test cannot.
func (d Difference) judged(p, alarms float64) Difference {
	d.P = max(p, leastP)
	d.Significant = d.P < alarms
	if !d.Significant {
		d.Low, d.High = min(d.Low, 0), max(d.High, 0)
	}
	return d
}

func countSigns(changes []float64) (gained, lost int) {
	for _, change := range changes {
		switch {
		case change > 0:
			gained++
		case change < 0:
			lost++
		}
	}
	return gained, lost
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func squaresAbout(centre float64, values []float64) (sum float64) {
	for _, v := range values {
		sum += (v - centre) * (v - centre)
	}
	return sum
}
