package report

import (
	"fmt"
	"math"
	"slices"

	"tunecade/internal/playtest"
	"tunecade/internal/sim"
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

// fewestSeeds is how many must differ before a result can be rarer than 1 in 20.
const fewestSeeds = 6

// Compare compares subjects that played the same two or more seeds.
func Compare(a, b Subject) Comparison {
	c := Comparison{A: a, B: b}
	less, more := "is harder", "is easier"
	switch {
	case a.duel():
		less, more = "gives shorter matches", "gives longer matches"
		c.add("seconds per match", seconds, always)
	case a.MedianWin != nil || b.MedianWin != nil:
		c.addWins()
		c.add("seconds to win, where both win", seconds, playtest.Row.Won)
	case a.Survival.Winnable:
		c.Verdict = "The bot never wins this level" + withinCutOff(a, b) + " with either preset. "
		less, more = "gives shorter runs", "gives longer runs"
		c.add("seconds survived", seconds, always)
		c.addWins()
	case max(len(a.Levels), len(b.Levels)) > 1: // time says little here: easy levels are soon over
		c.add("levels reached", func(r playtest.Row) float64 { return float64(r.Level) }, always)
		fallthrough
	default:
		c.add("seconds survived", seconds, always)
	}
	if !a.duel() {
		c.add("score", func(r playtest.Row) float64 { return r.Score }, always)
	}
	c.Significant = c.Differences[0].Significant
	c.Verdict += c.verdict(less, more)
	return c
}

func seconds(r playtest.Row) float64 { return sim.Seconds(r.Ticks) }

func always(playtest.Row) bool { return true }

// add compares an amount over the seeds on which both runs count, if there are two or more.
func (c *Comparison) add(measure string, amount func(playtest.Row) float64, counts func(playtest.Row) bool) {
	var changes []float64
	largest := 1.0
	for i, a := range c.A.Results {
		b := c.B.Results[i]
		if counts(a) && counts(b) {
			changes = append(changes, amount(b)-amount(a))
			largest = max(largest, amount(a), amount(b))
		}
	}
	if len(changes) >= 2 {
		d := pairedAmounts(changes, largest)
		d.Measure = measure
		c.Differences = append(c.Differences, d)
	}
}

func (c *Comparison) addWins() {
	changes := make([]float64, c.A.Runs)
	for i := range changes {
		if c.A.Results[i].Won() {
			changes[i] -= 100
		}
		if c.B.Results[i].Won() {
			changes[i] += 100
		}
	}
	d := pairedWins(changes)
	d.Measure = "wins per 100 runs"
	c.Differences = append(c.Differences, d)
}

// verdict words the first difference, given what to say of B if it has less or more.
func (c Comparison) verdict(less, more string) string {
	d := c.Differences[0]
	figure := fmt.Sprintf("%+.2f %s (95%%: %s)", d.Mean, d.Measure, d.interval())
	switch {
	case c.A.Runs < fewestSeeds:
		return fmt.Sprintf("With fewer than %d runs, any difference is within noise: %s.", fewestSeeds, figure)
	case !d.Significant:
		return fmt.Sprintf("The difference is within noise: %s.", figure)
	case d.Mean < 0:
		return fmt.Sprintf("%s %s than %s, beyond noise: %s.", c.B.Preset, less, c.A.Preset, figure)
	}
	return fmt.Sprintf("%s %s than %s, beyond noise: %s.", c.B.Preset, more, c.A.Preset, figure)
}

// interval rounds the ends outwards, so they never meet.
func (d Difference) interval() string {
	return fmt.Sprintf("%+.2f to %+.2f", math.Floor(100*d.Low)/100, math.Ceil(100*d.High)/100)
}

// Report presents the comparison.
func (c Comparison) Report() Report {
	r := about(c.A, c.B)
	r.Finding = c.Verdict
	table := Table{Title: "Mean difference, seed by seed"}
	for _, d := range c.Differences {
		p := fmt.Sprintf("p = %.2g", d.P)
		if d.P < 0.001 {
			p = "p < 0.001"
		}
		cell := Cell{Text: fmt.Sprintf("%+.2f", d.Mean), Note: fmt.Sprintf("(%s; %s)", d.interval(), p)}
		table.Rows = append(table.Rows, Row{d.Measure, []Cell{cell}})
	}
	r.Tables = slices.Insert(r.Tables, 0, table)
	return r
}
