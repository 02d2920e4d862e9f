package report

import (
	_ "embed" // for the picture
	"encoding/json"
	"fmt"
	"html/template"
	"math"
	"strconv"
	"strings"

	"tunecade/internal/playtest"
)

//go:embed ranking.html
var rankingText string

// A Ranking is the values of one preset, in the order in which they matter.
type Ranking struct {
	Subject Subject // its summary says only what was played
	playtest.Ranking
}

// Report presents the ranking.
func (r Ranking) Report() Report {
	report := heading(r.Subject)
	report.Scope += fmt.Sprintf("; each value is moved %.4g%% down and up", 100*r.By)
	report.Finding = r.finding()
	report.body = func() (template.HTML, error) { return render(rankingText, r) }

	table := Table{Title: "Value", Columns: []string{"Lower", "Higher", "Mean change", "Seeds", "Verdict", "Played"}}
	for _, e := range r.Moving() {
		table.Rows = append(table.Rows, Row{e.Field.Key, []Cell{
			{Text: e.Lower.Figure.Text}, {Text: e.Higher.Figure.Text}, r.Change(e),
			{Text: strconv.Itoa(e.Seeds)}, {Text: r.Verdict(e)}, {Text: r.Played(e)},
		}})
	}
	if table.Rows != nil {
		report.Tables = append(report.Tables, table)
	}
	report.Notes = r.Notes()
	return report
}

func (r Ranking) finding() string {
	significant := keep(r.Effects, func(e playtest.Effect) bool { return e.Significant() })
	present := fmt.Sprintf("With nothing moved, the %s is %s.", r.Measure.Title, r.Present.Figure.Text)
	if !r.Complete {
		present = "It was stopped early, so more values may matter than show here. " + present
	}
	values := fmt.Sprintf("the %d values", r.Compared)
	if len(r.Effects) < r.Compared {
		values = fmt.Sprintf("the %d values played so far, out of %d,", len(r.Effects), r.Compared)
	}
	if len(significant) == 0 {
		return fmt.Sprintf("%s None of %s changes that beyond noise.", present, values)
	}
	top := significant[0]
	return fmt.Sprintf("%s It changes beyond noise with %d of %s, and most with %s: %s when that is lower, and %s when it is higher.",
		present, len(significant), strings.TrimSuffix(values, ","), top.Field.Key, top.Lower.Figure.Text, top.Higher.Figure.Text)
}

// Moving lists the effects that changed any result.
func (r Ranking) Moving() []playtest.Effect {
	return keep(r.Effects, func(e playtest.Effect) bool { return e.Changed > 0 })
}

// Change gives an effect's mean change with its interval.
func (r Ranking) Change(e playtest.Effect) Cell {
	return Cell{Text: fmt.Sprintf("%+.1f", e.Change.Mean), Note: "(" + e.Change.Interval(1) + ")"}
}

// Notes say how to read the table, and name the values that are not in it.
func (r Ranking) Notes() []string {
	notes := []string{fmt.Sprintf("Lower and higher give the %s. The mean change is in %s, from lower to higher, seed by seed, "+
		"and its range allows for there being %d values.", r.Measure.Title, r.Measure.Name, r.Compared)}
	var still []string
	dropped := false
	for _, e := range r.Effects {
		dropped = dropped || e.Seeds < r.Present.Runs
		if e.Changed == 0 {
			still = append(still, e.Field.Key)
		}
	}
	if dropped {
		notes = append(notes, "A value that showed little was dropped early, and counts as changing nothing on the other seeds. "+
			"With --runs, every value is played on them all.")
	}
	if still != nil {
		notes = append(notes, "These changed the result of no run that they were played on: "+strings.Join(still, ", ")+".")
	}
	if unplayed := r.Compared - len(r.Effects); unplayed > 0 {
		notes = append(notes, fmt.Sprintf("It was stopped before %d of the values had been played.", unplayed))
	}
	return notes
}

// A Bar runs from the present figure, in the middle of the picture, to that of one side. Lengths are in percent.
type Bar struct{ Left, Width float64 }

// Bar returns the bar of a side.
func (r Ranking) Bar(side playtest.Side) Bar {
	length := 50 * r.Length(side)
	return Bar{50 + min(0, length), math.Abs(length)}
}

// MarshalJSON gives the fields that docs/lab.md lists.
func (r Ranking) MarshalJSON() ([]byte, error) {
	type side struct {
		Value     json.RawMessage `json:"value"`
		Wins      *float64        `json:"wins,omitempty"`
		MeanLevel float64         `json:"mean_level,omitempty"`
	}
	type value struct {
		Key         string              `json:"key"`
		Lower       playtest.Time       `json:"lower"`
		Higher      playtest.Time       `json:"higher"`
		Significant bool                `json:"significant"`
		Verdict     string              `json:"verdict"`
		Change      playtest.Difference `json:"change"`
		Runs        int                 `json:"runs"`
		Changed     int                 `json:"changed_runs"`
		Value       json.RawMessage     `json:"value"`
		Played      [2]side             `json:"played"`
	}
	sideOf := func(s playtest.Side) side {
		written := side{Value: json.RawMessage(s.Value), MeanLevel: s.MeanLevel}
		if s.Wins != nil {
			written.Wins = &s.Wins[0].Rate
		}
		return written
	}
	var values []value
	for _, e := range r.Effects {
		values = append(values, value{
			e.Field.Key, e.Lower.MedianSeconds, e.Higher.MedianSeconds, e.Significant(), r.Verdict(e), e.Change, e.Seeds, e.Changed,
			json.RawMessage(e.Field.Format(r.Batch.Spec.Tuning)), [2]side{sideOf(e.Lower), sideOf(e.Higher)},
		})
	}
	return json.Marshal(struct {
		played
		playtest.Standing
		By     float64 `json:"by"`
		Values []value `json:"values"`
	}{r.Subject.played(r.Measure, r.Complete), r.Present, r.By, values})
}

// CSV returns a row for each value.
func (r Ranking) CSV() ([]byte, error) {
	return r.Subject.csv(effectColumns, len(r.Effects), func(i int) []csvCell {
		e := r.Effects[i]
		lowerWins, _, _ := winCells(e.Lower.Standing)
		higherWins, _, _ := winCells(e.Higher.Standing)
		return []csvCell{
			asText(e.Field.Key), asValue(e.Field.Format(r.Batch.Spec.Tuning)), asValue(e.Lower.Value), asValue(e.Higher.Value),
			asNumber(e.Lower.MedianSeconds), asNumber(e.Higher.MedianSeconds), lowerWins, higherWins, unlessZero(e.Lower.MeanLevel), unlessZero(e.Higher.MeanLevel),
			asText(e.Change.Measure), asNumber(e.Change.Mean), asNumber(e.Change.Low), asNumber(e.Change.High), asNumber(e.Change.P),
			asValue(strconv.FormatBool(e.Significant())), asText(r.Verdict(e)), asNumber(e.Seeds),
		}
	})
}
