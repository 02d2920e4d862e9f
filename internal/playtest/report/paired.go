package report

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Difference is the mean of B less A over the seeds, with its 95% interval. It is significant, at the 5% level,
// exactly when the interval leaves out 0.
type Difference struct {
	Measure     string  `json:"measure"`
	Mean        float64 `json:"mean"`
	Low         float64 `json:"low"`
	High        float64 `json:"high"`
	P           float64 `json:"p"`
	Significant bool    `json:"significant"`
}

// leastP stands for any smaller chance, which would soon be rounded to 0.
const leastP = 1e-300

// pairedWins compares wins, given the change on each of two or more seeds as -100, 0 or 100. It is McNemar's exact
// test: if the presets are alike, a seed that only one of them wins is the toss of a coin.
func pairedWins(changes []float64) Difference {
	gained, lost := countSigns(changes)
	d := studentsTest(changes, 100)
	d.Low, d.High = max(d.Low, -100), min(d.High, 100)
	return d.judged(signTest(gained, lost))
}

// pairedAmounts compares times, scores or levels, given the change on each of two or more seeds, and how large such
// an amount gets. No result counts as rarer than every change going the same way by luck.
func pairedAmounts(changes []float64, largest float64) Difference {
	gained, lost := countSigns(changes)
	usual := largest
	if gained+lost > 0 {
		usual = floats.Norm(changes, 2) / math.Sqrt(float64(gained+lost)) // the root mean square of those that are not 0
	}
	d := studentsTest(changes, usual)
	return d.judged(max(d.P, signTest(gained+lost, 0)))
}

// studentsTest is a paired t-test with two imagined seeds, which make the usual change, one up and one down. A few
// runs that happen to agree then do not pass for certainty. Bonett and Price do the same for paired proportions.
func studentsTest(changes []float64, usual float64) Difference {
	padded := append([]float64{usual, -usual}, changes...)
	centre, deviation := stat.MeanStdDev(padded, nil)
	noise := stat.StdErr(deviation, float64(len(padded)))
	student := distuv.StudentsT{Sigma: 1, Nu: float64(len(changes) - 1)}
	reach := noise * student.Quantile(0.975)
	p := 2 * student.CDF(-math.Abs(centre)/noise)
	return Difference{Mean: stat.Mean(changes, nil), Low: centre - reach, High: centre + reach, P: p}
}

// judged gives a difference its p-value. An interval may not rule out 0 when the test cannot.
func (d Difference) judged(p float64) Difference {
	d.P = max(p, leastP)
	d.Significant = d.P < 0.05
	if !d.Significant {
		d.Low, d.High = min(d.Low, 0), max(d.High, 0)
	}
	return d
}

// signTest returns the chance that a fair coin gives a split at least as uneven.
func signTest(heads, tails int) float64 {
	coin := distuv.Binomial{N: float64(heads + tails), P: 0.5}
	return min(1, 2*coin.CDF(float64(min(heads, tails))))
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
