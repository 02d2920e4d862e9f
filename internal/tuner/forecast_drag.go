package tuner

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
)

// gaugeWidth is the room for one bot's finish rate, beside the chart of a level that can be won.
const gaugeWidth = 20

// longestMedian is the most that can be asked for, in seconds: the forecast's runs must be able to pass it.
const longestMedian = playtest.ForecastSeconds - 10

// A track is the line along which one bot's figure is dragged.
type track struct {
	chart  ui.Plot
	ofWins bool
	x      float64 // of a gauge
}

func (t track) place(value float64) ui.Point {
	if t.ofWins {
		return ui.Point{X: t.x, Y: t.chart.Place(0, 100*value).Y}
	}
	return t.chart.Place(min(value, t.chart.Across.High), 50)
}

// read is the value at a point: whole seconds, or whole points of a rate. A median may be dragged past the end of the axis.
func (t track) read(at ui.Point) float64 {
	value := t.chart.Read(at)
	if t.ofWins {
		return num.Clamp(math.Round(value.Y), 0, 100) / 100
	}
	return num.Clamp(math.Round(value.X), 1, longestMedian)
}

// handles lets each bot's median be dragged along the chart or, on a level that can be won, its finish rate along a gauge.
func (p *Panel) handles(u *ui.UI, chart ui.Plot, gauges ui.Rect, front []playtest.Outlook) {
	for i, o := range front {
		if o.Runs == 0 {
			continue
		}
		t := track{chart, o.Survival.Winnable, gauges.Column(i, len(front), 0).Centre().X}
		value := float64(o.MedianSeconds)
		if t.ofWins {
			value = o.Wins[0].Rate
			u.Line(4, ui.Border, t.place(0), t.place(1))
			u.Line(4, botColours[i].Alpha(0.6), t.place(0), t.place(value))
		}
		p.handle(u, t, playtest.Target{Bot: o.Bot, Value: value, OfWins: t.ofWins}, botColours[i])
	}
}

// handle shows a bot's present figure, or the target that it has been given.
func (p *Panel) handle(u *ui.UI, t track, present playtest.Target, colour ui.Colour) {
	const size = 18
	target, aimed := p.proposal.targetOf(present.Bot)
	if !aimed {
		target = present
	}
	grip := ui.Around(t.place(target.Value), size, size)
	pointer := u.Area(grip, "Drag the "+present.Bot+" "+measureOf(present))
	if pointer.Held && pointer.Dragged && pointer.Button == ebiten.MouseButtonLeft {
		target.Value, aimed = t.read(pointer.At), true
		if pointer.Released {
			p.propose(target)
		}
	}
	at, radius := t.place(target.Value), 5.0
	if pointer.Hovered || pointer.Held {
		radius = 6.5
		u.SetCursor(ebiten.CursorShapeEWResize)
		if t.ofWins {
			u.SetCursor(ebiten.CursorShapeNSResize)
		}
	}
	if pointer.Hovered && !aimed {
		u.Tooltip(grip, fmt.Sprintf("Drag the %s bot's %s, and an edit that gives it is proposed", present.Bot, measureOf(present)))
	}
	rim := ui.Ink
	if aimed {
		rim = ui.Accent
		u.Line(2, ui.Accent, t.place(present.Value), at)
		u.Dot(t.place(present.Value), 3, colour)
	}
	u.Dot(at, radius+1.5, rim)
	u.Dot(at, radius, colour)
	if pointer.Held && pointer.Dragged {
		label := ui.Around(at, 44, 18).Moved(0, -20).Within(t.chart.Inset(-8))
		u.Fill(label, 4, ui.Accent)
		u.Text(label, targetText(target), ui.Style{Size: ui.Small, Weight: ui.Bold, Colour: ui.Backdrop, Align: ui.Centre})
	}
}

// proposedCurves draws how each bot that has a target fares under the values on the proposal's card.
func (p *Panel) proposedCurves(u *ui.UI, chart ui.Plot) {
	if p.proposal == nil {
		return
	}
	for _, survival := range p.proposal.state.Load().latest.Survivals {
		going, _, _ := survivalLines(chart, survival)
		u.Line(1.5, ui.Accent, going...)
	}
}

func measureOf(t playtest.Target) string {
	if t.OfWins {
		return "finish rate"
	}
	return "median"
}

func targetText(t playtest.Target) string {
	if t.OfWins {
		return ui.Rounded(100*t.Value) + "%"
	}
	return ui.Rounded(t.Value) + " s"
}
