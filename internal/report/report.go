// Package report presents playtests to a reader: as text, or as one self-contained page with plots.
package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"tunecade/internal/playtest"
	"tunecade/internal/sim"
)

// A Subject is the playtest of one preset.
type Subject struct {
	Preset string `json:"preset"`
	playtest.Summary
}

// finished reports whether a lone player ever won. How often then says more than how long runs last.
func (s Subject) finished() bool { return len(s.Wins) == 1 }

// A Report is about one subject, or compares two.
type Report struct {
	Title    string
	Scope    string // what was played
	Finding  string // the answer, in one sentence
	Subjects []Subject
	Tables   []Table
}

// Of reports on one subject.
func Of(s Subject) Report {
	r := about(s)
	switch median := s.Survival.Median(); {
	case s.finished():
		wins := share(s.Wins[0])
		r.Finding = fmt.Sprintf("The bot wins %s of the runs that end %s.", wins.Text, wins.Note)
	case median.Low.Known():
		r.Finding = fmt.Sprintf("The median run lasts %s (95%%: %s).", median.Seconds.Text(s.MaxSeconds), median.Interval(s.MaxSeconds))
	default:
		r.Finding = fmt.Sprintf("The median run lasts %s: most were cut off alive.", median.Seconds.Text(s.MaxSeconds))
	}
	return r
}

func about(subjects ...Subject) Report {
	var presets []string
	for _, s := range subjects {
		presets = append(presets, s.Preset)
	}
	first := subjects[0]
	spec, runs := first.Batch.Spec, fmt.Sprint(first.Runs, " runs")
	if first.Runs == 1 {
		runs = "1 run"
	}
	r := Report{
		Title:    fmt.Sprintf("%s: %s", spec.Game.Title, strings.Join(presets, " against ")),
		Scope:    fmt.Sprintf("%s by the %s bot from seed %d, cut off at %g s", runs, first.Bot, spec.Seed, first.MaxSeconds),
		Subjects: subjects,
	}
	if spec.Level != nil && spec.Level.Name != "" {
		r.Scope += fmt.Sprintf(", on the level %q", spec.Level.Name)
	} else if spec.Level != nil {
		r.Scope += ", on a level with no name"
	}
	if spec.Start > 0 {
		r.Scope += fmt.Sprintf(", with a late start (%g)", spec.Start)
	}
	for _, table := range []Table{outcomes(subjects), spread(subjects), causes(subjects), levels(subjects), seeds(subjects), changes(subjects)} {
		if len(table.Rows) > 0 {
			r.Tables = append(r.Tables, table)
		}
	}
	return r
}

// WriteText writes the report for a terminal.
func (r Report) WriteText(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s.\n\n%s\n", r.Title, r.Scope, r.Finding)
	for _, table := range r.Tables {
		columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
		fmt.Fprintf(columns, "\n%s\n", strings.Join(append([]string{table.Title}, table.Columns...), "\t"))
		for _, row := range table.Rows {
			fmt.Fprintf(columns, "  %s", row.Label)
			for _, cell := range row.Cells {
				fmt.Fprintf(columns, "\t%s", strings.TrimSpace(cell.Text+" "+cell.Note))
			}
			fmt.Fprintln(columns)
		}
		if err := columns.Flush(); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func longest(s Subject) (seconds float64) {
	for _, row := range s.Results {
		seconds = max(seconds, sim.Seconds(row.Ticks))
	}
	return seconds
}
