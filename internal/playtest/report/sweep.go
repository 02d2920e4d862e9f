package report

import (
	_ "embed" // for the pictures
	"encoding/json"
	"fmt"
	"html/template"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"tunecade/internal/playtest"
)

//go:embed sweep.html
var sweepText string

// A Sweep is one preset, played over a grid of values.
type Sweep struct {
	Subject Subject // its summary says only what was played in each cell
	playtest.Grid
}

// Report presents the sweep.
func (s Sweep) Report() Report {
	r := heading(s.Subject)
	r.Scope = fmt.Sprintf("In each of %d cells, %s", len(s.Cells), r.Scope)
	least, most := s.Extremes()
	r.Finding = fmt.Sprintf("The %s goes from %s (%s) to %s (%s).", s.Measure.Title, least.Figure.Text, playtest.Where(s.Axes, least.At), most.Figure.Text, playtest.Where(s.Axes, most.At))
	if least.Figure.Value == most.Figure.Value {
		r.Finding = fmt.Sprintf("The %s is %s in every cell.", s.Measure.Title, least.Figure.Text)
	}
	if !s.Complete {
		r.Finding = "It was stopped early, so these are only the cells and runs that it had played. " + r.Finding
	}
	for _, a := range s.Axes {
		r.Finding = strings.TrimSpace(r.Finding + " " + a.Held())
	}
	r.body = func() (template.HTML, error) { return render(sweepText, s) }
	if len(s.Axes) == 1 {
		r.Tables = []Table{s.list()}
		return r
	}
	for _, m := range s.Maps() {
		r.Tables = append(r.Tables, m.table())
	}
	return r
}

// list gives each cell of a sweep of one key a row, with a bar for a terminal.
func (s Sweep) list() Table {
	const longestBar = 30 // characters
	t := Table{Title: s.Axes[0].Field.Key, Columns: []string{s.Measure.Title}}
	_, most := s.Extremes()
	for _, c := range s.Cells {
		bar := strings.Repeat("█", int(math.Round(longestBar*c.Figure.Value/max(1e-9, most.Figure.Value))))
		t.Rows = append(t.Rows, Row{s.Axes[0].Label(c.At[0]), []Cell{{Text: c.Figure.Text, Note: "(" + c.Figure.Interval + ")"}, {Text: bar}}})
	}
	return t
}

// Line plots a sweep of one key.
func (s Sweep) Line() (template.HTML, error) {
	a := s.Axes[0]
	line, band := plotter.XYs{}, make(plotter.XYs, 2*len(s.Cells))
	for i, c := range s.Cells {
		x := a.Points[c.At[0]]
		line = append(line, plotter.XY{X: x, Y: c.Figure.Value})
		band[i], band[len(band)-1-i] = plotter.XY{X: x, Y: c.Figure.High}, plotter.XY{X: x, Y: c.Figure.Low}
	}
	p := newPlot(strings.TrimSuffix(s.Measure.Title+", "+strings.TrimSpace(s.Measure.Unit), ", "), slices.Max(a.Points))
	p.X.Min, p.X.Label.Text = slices.Min(a.Points), a.Title()
	dots := &plotter.Scatter{XYs: line, GlyphStyle: draw.GlyphStyle{Color: palette[0], Radius: 2.5, Shape: draw.CircleGlyph{}}}
	p.Add(shade(band, palette[0]), stroke(line, palette[0]), dots)
	return svgOf(p)
}

// A HeatMap has the first key down its side and the second along its top, for one point of any others.
type HeatMap struct {
	Others       string
	Down, Across playtest.Axis
	Rows         [][]tile
}

type tile struct {
	playtest.Figure
	Fill, Ink string
}

// Maps lays out a sweep of two or more keys.
func (s Sweep) Maps() (maps []HeatMap) {
	each := 1 // cells in a row that differ only in the other keys
	for _, a := range s.Axes[2:] {
		each *= len(a.Points)
	}
	shades := s.Shades()
	for i, c := range s.Cells {
		if i < each {
			maps = append(maps, HeatMap{Others: playtest.Where(s.Axes[2:], c.At[2:]), Down: s.Axes[0], Across: s.Axes[1]})
		}
		m := &maps[i%each]
		if c.At[1] == 0 {
			m.Rows = append(m.Rows, nil)
		}
		fill, ink := shades(c)
		m.Rows[c.At[0]] = append(m.Rows[c.At[0]], tile{c.Figure, fmt.Sprintf("#%08x", fill), fmt.Sprintf("#%08x", ink)})
	}
	return maps
}

func (m HeatMap) table() Table {
	t := Table{Title: m.Down.Field.Key + " \\ " + m.Across.Field.Key}
	if m.Others != "" {
		t.Title += ", with " + m.Others
	}
	for i := range m.Across.Points {
		t.Columns = append(t.Columns, m.Across.Label(i))
	}
	for i, tiles := range m.Rows {
		row := Row{Label: m.Down.Label(i)}
		for _, each := range tiles {
			row.Cells = append(row.Cells, Cell{Text: each.Text})
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// MarshalJSON gives the fields that docs/lab.md lists.
func (s Sweep) MarshalJSON() ([]byte, error) {
	type cell struct {
		Set map[string]json.RawMessage `json:"set"`
		playtest.Standing
	}
	var cells []cell
	for _, c := range s.Cells {
		set := map[string]json.RawMessage{}
		for _, a := range s.Axes {
			set[a.Field.Key] = json.RawMessage(a.Field.Format(c.Tuning))
		}
		cells = append(cells, cell{set, c.Standing})
	}
	return json.Marshal(struct {
		played
		Cells []cell `json:"cells"`
	}{s.Subject.played(s.Measure, s.Complete), cells})
}

// CSV returns a row for each cell.
func (s Sweep) CSV() ([]byte, error) {
	var keys []string
	for _, a := range s.Axes {
		keys = append(keys, a.Field.Key)
	}
	return s.Subject.csv(slices.Concat(keys, standingColumns), len(s.Cells), func(i int) (row []csvCell) {
		c := s.Cells[i]
		for _, a := range s.Axes {
			row = append(row, asValue(a.Field.Format(c.Tuning)))
		}
		wins, low, high := winCells(c.Standing)
		return append(row, asNumber(c.Runs), asNumber(c.MedianSeconds), asNumber(c.MedianLow), asNumber(c.MedianHigh), wins, low, high, unlessZero(c.MeanLevel))
	})
}
