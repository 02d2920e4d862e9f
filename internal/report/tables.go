package report

import (
	"fmt"
	"slices"

	"tunecade/internal/playtest"
	"tunecade/tuning"
)

// A Table has a column for each subject.
type Table struct {
	Title   string
	Columns []string // their headings; none when there is only one subject
	Rows    []Row
}

// A Row is one figure for each subject.
type Row struct {
	Label string
	Cells []Cell
}

// A Cell is a figure, with its detail in brackets.
type Cell struct {
	Text, Note string
	Percent    float64 // of a bar to draw with it; 0 for none
}

type builder struct {
	Table
	subjects []Subject
}

func newTable(title string, subjects []Subject) *builder {
	b := &builder{Table{Title: title}, subjects}
	if len(subjects) > 1 {
		for _, s := range subjects {
			b.Columns = append(b.Columns, s.Preset)
		}
	}
	return b
}

// add adds a row, unless all its cells are empty.
func (b *builder) add(label string, cell func(Subject) Cell) {
	row, filled := Row{Label: label}, false
	for _, s := range b.subjects {
		c := cell(s)
		if c.Text == "" {
			c.Text = "-"
		} else {
			filled = true
		}
		row.Cells = append(row.Cells, c)
	}
	if filled {
		b.Rows = append(b.Rows, row)
	}
}

func share(s playtest.Share) Cell {
	if s.Of == 0 {
		return Cell{}
	}
	return Cell{fmt.Sprintf("%.1f%%", 100*s.Rate), fmt.Sprintf("(%.0f to %.0f%%; %d of %d)", 100*s.Low, 100*s.High, s.Count, s.Of), 100 * s.Rate}
}

func outcomes(subjects []Subject) Table {
	t := newTable("Outcomes", subjects)
	t.add("ended", func(s Subject) Cell { return Cell{Text: fmt.Sprint(s.Runs - s.Censored)} })
	t.add("cut off alive (censored)", func(s Subject) Cell { return Cell{Text: fmt.Sprint(s.Censored)} })
	for seat := range subjects[0].Batch.Spec.Game.Players {
		t.add(fmt.Sprintf("won by player %d", seat+1), func(s Subject) Cell {
			if seat >= len(s.Wins) {
				return Cell{}
			}
			return share(s.Wins[seat])
		})
	}
	const early = 10 // s
	if subjects[0].MaxSeconds >= early {
		t.add(fmt.Sprintf("dead within %d s", early), func(s Subject) Cell { return share(s.Survival.Alive(early).Rest()) })
	}
	return t.Table
}

func spread(subjects []Subject) Table {
	t := newTable("Spread", subjects)
	for i, q := range subjects[0].Quantiles {
		t.add(fmt.Sprintf("%.0f%% dead by", 100*q.Dead), func(s Subject) Cell {
			e := s.Quantiles[i].Estimate
			if !e.Seconds.Known() && s.finished() {
				return Cell{}
			}
			if !e.Low.Known() {
				return Cell{Text: e.Seconds.Text(s.MaxSeconds)}
			}
			return Cell{Text: e.Seconds.Text(s.MaxSeconds), Note: "(" + e.Interval(s.MaxSeconds) + ")"}
		})
	}
	return t.Table
}

func causes(subjects []Subject) Table {
	t := newTable("Causes of death", subjects)
	for _, subject := range subjects {
		for _, cause := range subject.Causes {
			if slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Label == cause.Name }) {
				continue
			}
			t.add(cause.Name, func(s Subject) Cell {
				if i := slices.IndexFunc(s.Causes, func(c playtest.Cause) bool { return c.Name == cause.Name }); i >= 0 {
					return share(s.Causes[i].Share)
				}
				return Cell{}
			})
		}
	}
	return t.Table
}

func levels(subjects []Subject) Table {
	const mostRows = 15 // the JSON has them all
	t := newTable("Levels cleared", subjects)
	deepest := slices.MaxFunc(subjects, func(a, b Subject) int { return len(a.Levels) - len(b.Levels) }).Levels
	for i, level := range deepest[:min(len(deepest), mostRows)] {
		t.add(fmt.Sprintf("level %d", level.Number), func(s Subject) Cell {
			if i >= len(s.Levels) {
				return Cell{}
			}
			return share(s.Levels[i].Share)
		})
	}
	return t.Table
}

func seeds(subjects []Subject) Table {
	run := func(r playtest.Row) Cell {
		return Cell{Text: fmt.Sprintf("seed %d:", r.Seed), Note: r.String()}
	}
	t := newTable("Runs to watch", subjects)
	t.add("best", func(s Subject) Cell { return run(s.Best) })
	t.add("worst", func(s Subject) Cell { return run(s.Worst) })
	return t.Table
}

func changes(subjects []Subject) Table {
	t, defaults := newTable("Values that differ from the defaults", subjects), tuning.Default()
	for _, f := range tuning.Fields() {
		t.add(f.Key, func(s Subject) Cell {
			values := s.Batch.Spec.Tuning
			if !f.Differs(values, defaults) || !slices.Contains(s.Batch.Spec.Game.Sections, f.Section) {
				return Cell{}
			}
			return Cell{Text: tuning.Format(f.Get(values)), Note: "(default " + tuning.Format(f.Get(defaults)) + ")"}
		})
	}
	return t.Table
}
