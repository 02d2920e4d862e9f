package report

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"tunecade/internal/playtest"
)

// A Comparison is two presets played on the same seeds.
type Comparison struct {
	// Significant is whether the first of the differences, which says most about difficulty, is more than noise.
	Significant bool         `json:"significant"`
	Verdict     string       `json:"verdict"`
	Differences []Difference `json:"differences"`
	A           Subject      `json:"a"`
	B           Subject      `json:"b"`
}

// A Difference is the mean of B less A over the seeds, with its 95% interval from a paired t-test.
type Difference struct {
	Measure     string  `json:"measure"`
	Mean        float64 `json:"mean"`
	Low         float64 `json:"low"`
	High        float64 `json:"high"`
	P           float64 `json:"p"`
	Significant bool    `json:"significant"`
}

type measure struct {
	name string
	of   func(playtest.Row) float64
}

// Compare compares subjects that played the same two or more seeds.
func Compare(a, b Subject) Comparison {
	c := Comparison{A: a, B: b}
	for _, m := range measures(a, b) {
		changes := make([]float64, a.Runs)
		for i := range changes {
			changes[i] = m.of(b.Results[i]) - m.of(a.Results[i])
		}
		c.Differences = append(c.Differences, pairedTest(m.name, changes))
	}
	d, words := c.Differences[0], [2]string{"is harder", "is easier"}
	if a.Batch.Spec.Game.Players > 1 {
		words = [2]string{"gives shorter matches", "gives longer matches"}
	}
	figure := fmt.Sprintf("%+.2f %s (95%%: %+.2f to %+.2f)", d.Mean, d.Measure, d.Low, d.High)
	switch c.Significant = d.Significant; {
	case !d.Significant:
		c.Verdict = fmt.Sprintf("The difference is within noise: %s.", figure)
	case d.Mean < 0:
		c.Verdict = fmt.Sprintf("%s %s than %s, beyond noise: %s.", b.Preset, words[0], a.Preset, figure)
	default:
		c.Verdict = fmt.Sprintf("%s %s than %s, beyond noise: %s.", b.Preset, words[1], a.Preset, figure)
	}
	return c
}

// measures lists what can be compared, the most telling first. Where there are levels, time says little: easy ones are soon over.
func measures(a, b Subject) []measure {
	all := []measure{{"seconds survived", a.Batch.Lifetime}, {"score", func(r playtest.Row) float64 { return r.Score }}}
	if a.Batch.Spec.Game.Players > 1 {
		return all[:1]
	}
	if a.finished() || b.finished() {
		return slices.Insert(all, 0, measure{"wins per 100 runs", func(r playtest.Row) float64 {
			if r.Won() {
				return 100
			}
			return 0
		}})
	}
	if max(len(a.Levels), len(b.Levels)) > 1 {
		return slices.Insert(all, 0, measure{"levels reached", func(r playtest.Row) float64 { return float64(r.Level) }})
	}
	return all
}

func pairedTest(measure string, changes []float64) Difference {
	n := float64(len(changes))
	mean, deviation := stat.MeanStdDev(changes, nil)
	noise, student := stat.StdErr(deviation, n), distuv.StudentsT{Sigma: 1, Nu: n - 1}
	reach := noise * student.Quantile(0.975)
	d := Difference{Measure: measure, Mean: mean, Low: mean - reach, High: mean + reach, P: 1}
	if mean != 0 {
		d.P = 2 * student.CDF(-math.Abs(mean)/noise)
	}
	d.Significant = d.P < 0.05
	return d
}

// Report presents the comparison.
func (c Comparison) Report() Report {
	r := about(c.A, c.B)
	r.Finding = c.Verdict
	table := Table{Title: "Mean difference, seed by seed"}
	for _, d := range c.Differences {
		cell := Cell{Text: fmt.Sprintf("%+.2f", d.Mean), Note: fmt.Sprintf("(%+.2f to %+.2f; p = %.2g)", d.Low, d.High, d.P)}
		table.Rows = append(table.Rows, Row{d.Measure, []Cell{cell}})
	}
	r.Tables = slices.Insert(r.Tables, 0, table)
	return r
}
