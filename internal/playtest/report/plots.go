package report

import (
	"cmp"
	"fmt"
	"html/template"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"tunecade/internal/axis"
	"tunecade/internal/playtest"
)

// palette has a colour for each subject. Blue and orange stay apart for colour-blind readers.
var palette = []color.NRGBA{{0x1f, 0x6f, 0xd6, 0xff}, {0xe0, 0x7b, 0x00, 0xff}}

// A chart is a plot. It holds no user's text: the legend is part of the page.
type chart struct {
	Title, Caption string
	SVG            template.HTML
}

func charts(subjects []Subject) ([]chart, error) {
	end := 1.0 // s
	for _, s := range subjects {
		end = max(end, longest(s))
	}
	end = min(1.1*end, subjects[0].MaxSeconds) // with room to see how the last runs ended
	first := subjects[0]
	all := []chart{
		{Title: "Survival", Caption: "The share of runs still alive."},
		{Title: "Risk of death", Caption: "A rise is where the game gets harder."},
	}
	goingLabel, riskLabel := "still alive, %", "chance of dying each second, %"
	switch {
	case first.duel():
		all[0] = chart{Title: "Length of a match", Caption: "The share of matches still going."}
		all[1] = chart{Title: "When matches end", Caption: "A rise is where matches are settled."}
		goingLabel, riskLabel = "still going, %", "chance of ending each second, %"
	case first.Survival.Winnable:
		all[0] = chart{Title: "Runs and wins", Caption: "Solid: the share of runs still going. Dashed: the share that have won."}
		goingLabel = "runs, %"
	}
	all[0].Caption += " The band is the 95% confidence interval."
	all[1].Caption += " The line stops when few are left."

	going, risk := newPlot(goingLabel, end), newPlot(riskLabel, end)
	for i, s := range subjects {
		line, band := shareCurve(s.Survival.Going, end)
		going.Add(shade(band, palette[i]), stroke(line, palette[i]))
		if s.Survival.Winnable {
			line, _ = shareCurve(s.Survival.Won, end)
			won := stroke(line, palette[i])
			won.Dashes = []vg.Length{4, 3}
			going.Add(won)
		}
		if steps := riskSteps(s.Survival, end); len(steps) > 0 {
			risk.Add(stroke(steps, palette[i]))
			risk.Y.Max = max(risk.Y.Max, 1.05*slices.MaxFunc(steps, higher).Y)
		}
	}
	going.Y.Max = 100
	for i, p := range []*plot.Plot{going, risk} {
		svg, err := svgOf(p)
		if err != nil {
			return nil, fmt.Errorf("plotting %s: %w", all[i].Title, err)
		}
		all[i].SVG = svg
	}
	return all, nil
}

func svgOf(p *plot.Plot) (template.HTML, error) {
	svg, err := p.WriterTo(vg.Points(400), vg.Points(250), "svg")
	if err != nil {
		return "", err
	}
	var file strings.Builder
	_, err = svg.WriteTo(&file)
	_, element, _ := strings.Cut(file.String(), "<svg")
	return template.HTML("<svg" + element), err
}

func higher(a, b plotter.XY) int { return cmp.Compare(a.Y, b.Y) }

func newPlot(up string, end float64) *plot.Plot {
	p, grid := plot.New(), plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = color.Gray{0xd0}, color.Gray{0xd0}
	p.Add(grid)
	p.X.Label.Text, p.Y.Label.Text = "seconds", up
	p.X.Max, p.Y.Max = end, 0.1
	for _, a := range []*plot.Axis{&p.X, &p.Y} {
		a.Min, a.Padding, a.Tick.Marker = 0, 0, plot.TickerFunc(roundTicks)
		a.Label.TextStyle.Font.Variant, a.Tick.Label.Font.Variant = "Sans", "Sans"
		a.Label.TextStyle.Font.Size, a.Label.Padding = 10, 4
		a.Color, a.Tick.Color = color.Gray{0x90}, color.Gray{0x90}
	}
	return p
}

// roundTicks labels up to eight multiples of 1, 2 or 5. The default labels as few as two.
func roundTicks(start, end float64) (ticks []plot.Tick) {
	for _, v := range axis.Over(start, end, 8).Ticks() { // the plot leaves out any beyond its ends
		ticks = append(ticks, plot.Tick{Value: v, Label: fmt.Sprintf("%.6g", v)})
	}
	return ticks
}

func stroke(points plotter.XYs, c color.NRGBA) *plotter.Line {
	line := &plotter.Line{XYs: points}
	line.Color, line.Width = c, 1.6
	return line
}

func shade(outline plotter.XYs, c color.NRGBA) *plotter.Polygon {
	c.A = 0x30
	return &plotter.Polygon{XYs: []plotter.XYs{outline}, Color: c}
}

// shareCurve samples a share over time, so the page is no larger for a million runs than for a hundred.
func shareCurve(at func(seconds float64) playtest.Share, end float64) (line, band plotter.XYs) {
	const samples = 300
	band = make(plotter.XYs, 2*(samples+1))
	for i := range samples + 1 {
		x := end * float64(i) / samples
		share := at(x)
		line = append(line, plotter.XY{X: x, Y: 100 * share.Rate})
		band[i], band[len(band)-1-i] = plotter.XY{X: x, Y: 100 * share.High}, plotter.XY{X: x, Y: 100 * share.Low}
	}
	return line, band
}

// riskSteps divides the time more finely when there are more runs to fill each part.
func riskSteps(s playtest.Survival, end float64) (steps plotter.XYs) {
	const fewestGoing = 10
	parts := min(40, math.Ceil(math.Sqrt(float64(s.Runs))))
	for i := 0.0; i < parts; i++ {
		from, to := end*i/parts, end*(i+1)/parts
		if s.Going(from).Count < min(fewestGoing, s.Runs) {
			break
		}
		risk := 100 * s.Risk(from, to)
		steps = append(steps, plotter.XY{X: from, Y: risk}, plotter.XY{X: to, Y: risk})
	}
	return steps
}
