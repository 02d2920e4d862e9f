package panel

import (
	"fmt"
	"math"
	"strings"

	"tunecade/internal/axis"
	"tunecade/internal/playtest"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// botColours are in the order of a forecast's bots, the weakest first.
var botColours = [...]ui.Colour{0xff9d76ff, ui.Info, ui.Good}

func (p *Panel) showForecast(u *ui.UI, r ui.Rect) {
	saved := p.Stage.Spec
	saved.Seed, saved.Tuning = 0, p.Preset.Saved()
	edited := saved
	if len(p.changed()) > 0 {
		edited.Tuning = p.Preset.Tuning()
	}
	front, behind := p.forecast.poll(edited, saved)

	const legendWidth, legendHeight = 300, 98
	var legend ui.Rect
	if r.W < 2*legendWidth && r.H > 1.6*legendHeight {
		legend = r.CutBottom(legendHeight).Moved(0, 3)
	} else {
		legend = r.CutRight(legendWidth)
		r.CutRight(margin)
	}
	survivalChart(u, r, front, behind)
	p.legend(u, legend, front, behind)
	p.watchWorst(u)
}

func survivalChart(u *ui.UI, r ui.Rect, front, behind []playtest.Outlook) {
	u.Fill(r, ui.Corner, ui.Sunken)
	chart := plot{inside(r), axis.Over(0, horizon(front, behind), max(2, r.W/80)), axis.Axis{High: 100, Step: 50}}
	chart.grid(u, " s", "%")
	u.Text(ui.Rect{X: chart.X, Y: chart.Y, W: chart.W - 6, H: 16}, "runs still going", ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Right})
	for i, o := range behind {
		alive, _, _ := survivalLines(chart, o.Survival)
		for k := 0; k+1 < len(alive); k += 2 {
			u.Line(1.5, botColours[i].Alpha(0.55), alive[k], alive[k+1])
		}
	}
	for i, o := range front {
		if o.Runs == 0 {
			continue
		}
		colour := botColours[i]
		if o.Stale {
			colour = colour.Alpha(0.4)
		}
		alive, low, high := survivalLines(chart, o.Survival)
		u.Band(colour.Alpha(0.14), high, low)
		u.Line(2, colour, alive...)
	}
}

// horizon is a time by which nearly all runs have ended. It has few values, so that the axis keeps still.
func horizon(sets ...[]playtest.Outlook) float64 {
	longest := 0.0
	for _, outlooks := range sets {
		for _, o := range outlooks {
			if o.Runs > 0 {
				longest = max(longest, float64(o.Survival.Quantile(0.9).Seconds))
			}
		}
	}
	for _, seconds := range []float64{25, 50, 100, 200} {
		if longest > 0 && longest <= seconds {
			return seconds
		}
	}
	return playtest.ForecastSeconds
}

// survivalLines is the share of runs still alive, and its confidence interval.
func survivalLines(chart plot, s playtest.Survival) (alive, low, high []ui.Point) {
	const spacing = 5 // logical units
	steps, end := math.Ceil(chart.W/spacing), min(chart.x.High, s.Horizon)
	for i := 0.0; i <= steps; i++ {
		at := end * i / steps
		share := s.Alive(at)
		alive, low, high = append(alive, chart.place(at, 100*share.Rate)), append(low, chart.place(at, 100*share.Low)), append(high, chart.place(at, 100*share.High))
	}
	return alive, low, high
}

// legend gives each bot's median, and a button that plays its worst run.
func (p *Panel) legend(u *ui.UI, r ui.Rect, front, behind []playtest.Outlook) {
	const botWidth, medianWidth, worstWidth = 84, 62, 92
	heading, runs := r.CutTop(20), playtest.ForecastRuns
	progress := heading.CutLeft(botWidth)
	u.Text(heading.CutLeft(medianWidth), "Median", faintNote)
	u.Text(heading.CutRight(worstWidth), "Worst run", faintNote)
	if behind != nil {
		u.Text(heading, "Saved - -", faintNote)
	}
	for i, o := range front {
		row := r.CutTop(min(ui.Row+6, r.H/float64(len(front)-i)))
		name := row.CutLeft(botWidth)
		u.Dot(name.CutLeft(14).Moved(-3, 0).Centre(), 4, botColours[i])
		u.Text(name, title(o.Bot), ui.Style{})
		style := ui.Style{Weight: ui.Bold, Colour: botColours[i]}
		fresh := o.Runs
		if o.Stale {
			fresh, style.Colour = 0, ui.Faint
		}
		runs = min(runs, fresh)
		u.Expose(o.Bot+" runs", float64(fresh))
		if o.Runs == 0 {
			continue
		}
		cell := row.CutLeft(medianWidth)
		u.Text(cell, median(o), style)
		if u.Area(cell, o.Bot+" median").Hovered {
			u.Tooltip(cell, details(o))
		}
		worst := ui.Button{
			Label: fmt.Sprintf("%.1f s", sim.Seconds(o.Worst.Ticks)), Name: "Watch the worst " + o.Bot + " run", Icon: ui.IconPlay, Left: true,
			Disabled: o.Stale, Selected: p.forecast.worst != nil && p.forecast.worst.bot == o.Bot, Tip: fmt.Sprintf("Watch seed %d", o.Worst.Seed),
		}
		if u.Button(row.CutRight(worstWidth).Centred(worstWidth, ui.Row-3), worst) {
			p.forecast.recordWorst(o)
		}
		if behind != nil {
			u.Text(row, median(behind[i]), ui.Style{Colour: ui.Muted})
		}
		if !o.Stale {
			u.Expose(o.Bot+" median", min(float64(o.MedianSeconds), o.MaxSeconds))
		}
	}
	if runs < playtest.ForecastRuns {
		u.Text(progress, fmt.Sprintf("%d/%d runs", runs, playtest.ForecastRuns), ui.Style{Size: ui.Small, Colour: ui.Info})
	} else {
		u.Text(progress, fmt.Sprintf("%d runs each", runs), faintNote)
	}
	u.Expose("forecast runs", float64(runs))
}

func median(o playtest.Outlook) string {
	if !o.MedianSeconds.Known() {
		return "> " + rounded(o.MaxSeconds) + " s"
	}
	return fmt.Sprintf("%.0f s", float64(o.MedianSeconds))
}

// details is how sure the median is, and what the bot died of.
func details(o playtest.Outlook) string {
	lines := []string{"95% interval: " + o.Survival.Median().Interval(o.MaxSeconds)}
	if len(o.Wins) > 0 {
		lines = append(lines, fmt.Sprintf("Wins: %.0f%%", 100*o.Wins[0].Rate))
	}
	for _, cause := range o.Causes {
		lines = append(lines, fmt.Sprintf("%s: %s%% of deaths", title(cause.Name), rounded(100*cause.Rate)))
	}
	return strings.Join(lines, "\n")
}

func (p *Panel) watchWorst(u *ui.UI) {
	run := p.forecast.worst
	if run == nil || len(run.done) == 0 {
		return
	}
	p.forecast.worst = nil
	if err := <-run.done; err != nil {
		u.Warn(err.Error())
		return
	}
	p.Watch(run.rec)
	u.Notify(fmt.Sprintf("The %s bot's worst run, on seed %d", run.bot, run.rec.Spec.Seed))
}
