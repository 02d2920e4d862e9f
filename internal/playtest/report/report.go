// Package report presents playtests to a reader: as text, or as one self-contained page with plots.
package report

import (
	"fmt"
	"html/template"
	"io"
	"strings"
	"text/tabwriter"

	"tunecade/internal/playtest"
)

// A Subject is the playtest of one preset.
type Subject struct {
	Preset string `json:"preset"`
	Level  string `json:"level,omitempty"` // its name, or else its file's; empty for generated play
	playtest.Summary
}

func (s Subject) duel() bool { return s.Batch.Spec.Game.Players > 1 }

// played is how the JSON of a ranking or a sweep begins.
type played struct {
	Game       string  `json:"game"`
	Preset     string  `json:"preset"`
	Level      string  `json:"level,omitempty"`
	Bot        string  `json:"bot"`
	MaxSeconds float64 `json:"max_seconds"`
	Measure    string  `json:"measure"`
	Complete   bool    `json:"complete"`
}

func (s Subject) played(m *playtest.Measure, complete bool) played {
	return played{s.Game, s.Preset, s.Level, s.Bot, s.MaxSeconds, m.Name, complete}
}

// A Report is about one subject, or compares two.
type Report struct {
	Title    string
	Scope    string // what was played
	Finding  string // the answer, in one sentence
	Subjects []Subject
	Tables   []Table
	Maps     []Map    // for the page alone
	Notes    []string // after the tables

	People bool // it is of people's runs, not of bots'

	plots func() ([]chart, error)       // if set, in place of those of the subjects
	body  func() (template.HTML, error) // if set, all that the page has under its heading
}

// Of reports on one subject.
func Of(s Subject) Report {
	r := about(s)
	r.Finding = s.finding()
	return r
}

func (s Subject) finding() string {
	run := "run"
	if s.duel() {
		run = "match"
	}
	switch {
	case s.MedianWin != nil:
		return fmt.Sprintf("The bot wins %v%s.", s.Wins[0], withinCutOff(s))
	case s.Survival.Winnable:
		return fmt.Sprintf("The bot never wins this level%s: %v.", withinCutOff(s), s.Wins[0])
	case s.MedianSeconds.Known():
		return fmt.Sprintf("The median %s lasts %v.", run, s.Survival.Median())
	}
	return fmt.Sprintf("The median %s lasts over %g s: time ran out on %d of %d.", run, s.MaxSeconds, s.Censored, s.Runs)
}

// withinCutOff qualifies what is said of wins, if more time might have brought more of them.
func withinCutOff(subjects ...Subject) string {
	for _, s := range subjects {
		if s.Censored > 0 {
			return fmt.Sprintf(" within %g s", s.MaxSeconds)
		}
	}
	return ""
}

// heading says what was played.
func heading(subjects ...Subject) Report {
	var names []string
	for _, s := range subjects {
		names = append(names, s.Preset)
	}
	presets := strings.Join(names, " against ")
	first := subjects[0]
	spec, runs := first.Batch.Spec, fmt.Sprint(first.Runs, " runs")
	if first.Runs == 1 {
		runs = "1 run"
	}
	r := Report{
		Title:    spec.Game.Title + ": " + presets,
		Scope:    fmt.Sprintf("%s by the %s bot from seed %d, cut off at %g s", runs, first.Bot, spec.Seed, first.MaxSeconds),
		Subjects: subjects,
	}
	if first.Level != "" {
		r.Title = first.Level + ": " + presets
		r.Scope += ", in " + spec.Game.Title
	}
	if first.Level != "" && len(subjects) == 1 {
		r.Title = first.Level
		r.Scope += " with the preset " + presets
	}
	if spec.Start > 0 {
		r.Scope += fmt.Sprintf(", with a late start (%g)", spec.Start)
	}
	return r
}

func about(subjects ...Subject) Report {
	r := heading(subjects...)
	r.Maps = mapsOf(subjects)
	for _, table := range []Table{outcomes(subjects), times(subjects), causes(subjects), levels(subjects), seeds(subjects), changes(subjects)} {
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
	for _, note := range r.Notes {
		fmt.Fprintf(&text, "\n%s\n", note)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func longest(s Subject) (most float64) {
	for _, row := range s.Results {
		most = max(most, row.Seconds())
	}
	return most
}
