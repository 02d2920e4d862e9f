package report

import (
	"cmp"
	"fmt"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"tunecade/internal/playtest"
	"tunecade/internal/playtest/study"
)

// OfStudy reports on people's runs.
func OfStudy(f study.Findings) Report {
	r := Report{
		Title:   "A study of " + cmp.Or(f.Level, f.Spec.Game.Title),
		Scope:   studyScope(f),
		Finding: fmt.Sprintf("%s: %s.", f.Trait().Question, f.Trait().Text),
		People:  true,
		plots:   func() ([]chart, error) { return studyCharts(f) },
	}
	if f.Spec.Level != nil {
		r.Maps = []Map{MapOf("Where they die", f.Spec, f.Played())}
	}
	brief, places, skipped := briefOf("In brief", f), Table{Title: "Deaths, of those who got there"}, skippedTable(f.Skipped)
	if f.Timing != nil {
		brief.Rows = append(brief.Rows, Row{"aim", []Cell{{Text: fmt.Sprintf("%+.0f ms from the middle of a window", 1000*f.Timing.Bias)}}})
	}
	for _, p := range f.Places {
		places.Rows = append(places.Rows, Row{p.Name, []Cell{share(p.Share), {Text: p.Causes}}})
	}
	values := changes([]Subject{{Summary: playtest.Summary{Batch: playtest.Batch{Spec: f.Spec}}}})
	for _, table := range []Table{brief, places, causeTable("Causes of death", f.Causes), causeTable("What went wrong", f.Misses), values, skipped} {
		if len(table.Rows) > 0 {
			r.Tables = append(r.Tables, table)
		}
	}
	return r
}

func briefOf(title string, f study.Findings) Table {
	t, answers := Table{Title: title}, f.Answers()
	for _, a := range answers[:len(answers)-1] { // the last is the finding
		t.Rows = append(t.Rows, Row{strings.ToLower(a.Question), []Cell{{Text: a.Text}}})
	}
	return t
}

func skippedTable(skipped []study.Skip) Table {
	t := Table{Title: "Skipped"}
	for _, s := range skipped {
		t.Rows = append(t.Rows, Row{s.File, []Cell{{Note: s.Reason}}})
	}
	return t
}

func studyScope(f study.Findings) string {
	scope := fmt.Sprintf("%d runs of %s", f.Runs, f.Spec.Game.Title)
	if f.Runs == 1 {
		scope = "1 run of " + f.Spec.Game.Title
	}
	if f.Spec.Start > 0 {
		scope += fmt.Sprintf(", with a late start (%g)", f.Spec.Start)
	}
	return scope + caveats(f)
}

const partialNote = "older tries had been dropped to make room, so these lean to the practised ones"

// caveats reads on from a count of runs.
func caveats(f study.Findings) (scope string) {
	if f.Left > 0 {
		scope += fmt.Sprintf("; %d left unfinished", f.Left)
	}
	if f.ByBots > 0 {
		scope += fmt.Sprintf("; %d played by a bot, not a person", f.ByBots)
	}
	if len(f.Skipped) > 0 {
		scope += fmt.Sprintf("; %d more skipped", len(f.Skipped))
	}
	if f.Partial {
		scope += "; " + partialNote
	}
	return scope
}

func causeTable(title string, causes []playtest.Cause) Table {
	t := Table{Title: title}
	for _, c := range causes {
		t.Rows = append(t.Rows, Row{c.Name, []Cell{share(c.Share)}})
	}
	return t
}

func studyCharts(f study.Findings) ([]chart, error) {
	all := []chart{
		{Title: "How long they last", Caption: "The share of runs still going. One that was left unfinished counts for as long as it lasted."},
		{Title: "Run by run", Caption: "Each run's score, in the order of play. A ring was left unfinished, and a square is a win."},
	}
	plots := []*plot.Plot{lastingPlot(f.Survival), scorePlot(f.Results)}
	if f.Timing != nil {
		all = append(all, chart{Title: "Timing", Caption: "How far each jump or flip came from its aim. The line is a normal error of the estimated size."})
		plots = append(plots, errorPlot(f.Timing.Histogram()))
	}
	for i, p := range plots {
		svg, err := svgOf(p)
		if err != nil {
			return nil, fmt.Errorf("plotting %s: %w", all[i].Title, err)
		}
		all[i].SVG = svg
	}
	return all, nil
}

func lastingPlot(own playtest.Own) *plot.Plot {
	var steps plotter.XYs
	for _, s := range own.Steps {
		steps = append(steps, plotter.XY{X: s.Seconds, Y: 100 * s.Going})
	}
	p, line := newPlot("still going, %", max(1, 1.05*steps[len(steps)-1].X)), stroke(steps, palette[0])
	line.StepStyle = plotter.PostStep
	p.Add(line)
	return p
}

func scorePlot(runs []study.Run) *plot.Plot {
	dots := &plotter.Scatter{GlyphStyleFunc: func(i int) draw.GlyphStyle {
		switch {
		case runs[i].Won():
			return draw.GlyphStyle{Color: palette[1], Radius: 2.5, Shape: draw.BoxGlyph{}}
		case runs[i].Died():
			return draw.GlyphStyle{Color: palette[0], Radius: 2.5, Shape: draw.CircleGlyph{}}
		}
		return draw.GlyphStyle{Color: palette[0], Radius: 2.5, Shape: draw.RingGlyph{}}
	}}
	for i, r := range runs {
		dots.XYs = append(dots.XYs, plotter.XY{X: float64(i + 1), Y: r.Score})
	}
	p := newPlot("score", float64(len(runs)+1))
	p.X.Label.Text = "run"
	p.Add(dots)
	return p
}

func errorPlot(bars []study.Bar) *plot.Plot {
	p := newPlot("presses, %", 0)
	p.X.Label.Text = "ms early or late"
	var expected plotter.XYs
	for _, b := range bars {
		bar := shade(plotter.XYs{{X: b.From}, {X: b.From, Y: b.Percent}, {X: b.To, Y: b.Percent}, {X: b.To}}, palette[0])
		bar.LineStyle = stroke(nil, palette[0]).LineStyle
		p.Add(bar)
		expected = append(expected, plotter.XY{X: (b.From + b.To) / 2, Y: b.Expected})
	}
	p.Add(stroke(expected, palette[1]))
	return p
}
