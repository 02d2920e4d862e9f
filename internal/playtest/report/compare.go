package report

import (
	"fmt"
	"slices"

	"tunecade/internal/playtest"
)

// A Comparison is two presets played on the same seeds.
type Comparison struct {
	// Significant is whether the first of the differences, which says most about difficulty, is more than noise.
	Significant bool                  `json:"significant"`
	Verdict     string                `json:"verdict"`
	Differences []playtest.Difference `json:"differences"`
	A           Subject               `json:"a"`
	B           Subject               `json:"b"`
}

// Compare compares subjects that played the same two or more seeds.
func Compare(a, b Subject) Comparison {
	c := Comparison{A: a, B: b}
	first := playtest.MeasureOf(a.Batch.Spec, a.Results, b.Results)
	c.add(first)
	switch first {
	case playtest.Wins:
		c.addTimeToWin()
	case playtest.Lasted:
		c.Verdict = "The bot never wins this level" + withinCutOff(a, b) + " with either preset. "
		c.add(playtest.Wins)
	case playtest.Levels:
		c.add(playtest.Survived)
	}
	if !a.duel() {
		c.add(playtest.Score)
	}
	c.Significant = c.Differences[0].Significant
	c.Verdict += c.verdict(first.Less, first.More)
	return c
}

func (c *Comparison) add(m *playtest.Measure) {
	c.Differences = append(c.Differences, m.Compare(c.A.Results, c.B.Results, playtest.FalseAlarms))
}

// addTimeToWin compares times over the seeds on which both win, if there are two or more.
func (c *Comparison) addTimeToWin() {
	var winsOfA, winsOfB []playtest.Row
	for i, a := range c.A.Results {
		b := c.B.Results[i]
		if a.Won() && b.Won() {
			winsOfA, winsOfB = append(winsOfA, a), append(winsOfB, b)
		}
	}
	if len(winsOfA) >= 2 {
		d := playtest.Lasted.Compare(winsOfA, winsOfB, playtest.FalseAlarms)
		d.Measure = "seconds to win, where both win"
		c.Differences = append(c.Differences, d)
	}
}

// verdict words the first difference, given what to say of B if it has less or more.
func (c Comparison) verdict(less, more string) string {
	d := c.Differences[0]
	figure := fmt.Sprintf("%+.2f %s (95%%: %s)", d.Mean, d.Measure, d.Interval(2))
	switch {
	case c.A.Runs < playtest.FewestSeeds:
		return fmt.Sprintf("With fewer than %d runs, any difference is within noise: %s.", playtest.FewestSeeds, figure)
	case !d.Significant:
		return fmt.Sprintf("The difference is within noise: %s.", figure)
	case d.Mean < 0:
		return fmt.Sprintf("%s %s than %s, beyond noise: %s.", c.B.Preset, less, c.A.Preset, figure)
	}
	return fmt.Sprintf("%s %s than %s, beyond noise: %s.", c.B.Preset, more, c.A.Preset, figure)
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
		cell := Cell{Text: fmt.Sprintf("%+.2f", d.Mean), Note: fmt.Sprintf("(%s; %s)", d.Interval(2), p)}
		table.Rows = append(table.Rows, Row{d.Measure, []Cell{cell}})
	}
	r.Tables = slices.Insert(r.Tables, 0, table)
	return r
}
