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
	return Cell{fmt.Sprintf("%.1f%%", 100*s.Rate), fmt.Sprintf("(%s; %d of %d)", s.Interval(), s.Count, s.Of), 100 * s.Rate}
}

func estimate(e playtest.Estimate) Cell {
	return Cell{Text: fmt.Sprintf("%.1f s", e.Seconds), Note: "(" + e.Interval() + ")"}
}

// ended is the word for a run that is among the deaths of its [playtest.Survival].
func (s Subject) ended() string {
	if s.duel() {
		return "over"
	}
	return "dead"
}

func outcomes(subjects []Subject) Table {
	t, first := newTable("Outcomes", subjects), subjects[0]
	if first.duel() {
		for seat := range first.Wins {
			t.add(fmt.Sprintf("player %d wins", seat+1), func(s Subject) Cell { return share(s.Wins[seat]) })
		}
	}
	if first.Survival.Winnable {
		t.add("won", func(s Subject) Cell { return share(s.Wins[0]) })
	}
	if !first.duel() {
		t.add("died", func(s Subject) Cell { return share(playtest.ShareOf(len(s.Survival.Deaths), s.Runs)) })
	}
	t.add(fmt.Sprintf("still going at %g s", first.MaxSeconds), func(s Subject) Cell { return share(playtest.ShareOf(s.Censored, s.Runs)) })
	const early = 10 // s
	if first.MaxSeconds >= early {
		t.add(fmt.Sprintf("%s within %d s", first.ended(), early), func(s Subject) Cell { return share(s.Survival.Dead(early)) })
	}
	return t.Table
}

func times(subjects []Subject) Table {
	t := newTable("Times", subjects)
	t.add("median win", func(s Subject) Cell {
		if s.MedianWin == nil {
			return Cell{}
		}
		return estimate(*s.MedianWin)
	})
	for i, q := range subjects[0].Quantiles {
		t.add(fmt.Sprintf("%.0f%% %s by", 100*q.Dead, subjects[0].ended()), func(s Subject) Cell {
			switch e := s.Quantiles[i].Estimate; {
			case e.Seconds.Known():
				return estimate(e)
			case s.Survival.Winnable: // so many may never die
				return Cell{}
			default:
				return Cell{Text: e.Seconds.Text(s.MaxSeconds)}
			}
		})
	}
	return t.Table
}

func causes(subjects []Subject) Table {
	t := newTable("Causes of death", subjects)
	if subjects[0].duel() {
		t.Title = "How player 1 loses"
	}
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
	if subjects[0].Survival.Winnable {
		return Table{} // there is one level, and its wins are among the outcomes
	}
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
			if !f.Differs(values, defaults) || !s.Batch.Spec.Game.Reads(f) {
				return Cell{}
			}
			return Cell{Text: f.Format(values), Note: "(default " + f.Format(defaults) + ")"}
		})
	}
	return t.Table
}
