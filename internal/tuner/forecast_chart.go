package tuner

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tunecade/internal/axis"
	"tunecade/internal/playtest"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// botColours are in the order of a forecast's bots, the weakest first.
var botColours = [...]ui.Colour{0xff9d76ff, ui.Info, ui.Good}

func (p *Panel) showForecast(u *ui.UI, r ui.Rect) {
	saved := p.session.Spec()
	saved.Seed, saved.Tuning = 0, p.Preset.Saved()
	edited := saved
	if tuning.Diff(saved.Tuning, p.Preset.Tuning()) != nil {
		edited.Tuning = p.Preset.Tuning()
	}
	if p.proposal.working() { // it needs the spare cores
		p.forecast.edited.Stop()
		p.forecast.saved.Stop()
	} else {
		p.forecast.front, p.forecast.behind = p.forecast.poll(edited, saved)
	}
	front, behind := p.forecast.front, p.forecast.behind
	own := p.forecast.own.poll(p.services, edited)

	const legendWidth, legendHeight, leastChart = 300, 98, 110
	var legend ui.Rect
	switch {
	case u.Compact() && p.proposal != nil: // its card takes the legend's place
		r.CutBottom(p.showProposal(u, r.Pad(0, leastChart/2).Moved(0, leastChart/2)) + ui.Gap)
	case u.Compact():
		legend = r.CutBottom(headingHeight + float64(len(botColours))*ui.Fingertip + ui.Row)
	case r.W < 2*legendWidth && r.H > 1.6*legendHeight:
		legend = r.CutBottom(legendHeight).Moved(0, 3)
	default:
		legend = r.CutRight(legendWidth)
		r.CutRight(ui.Margin)
	}
	u.Fill(r, ui.Corner, ui.Sunken)
	if u.Compact() {
		r.CutTop(6) // for a finger on a knob at 100%
	}
	var gauges ui.Rect
	if playtest.Winnable(edited) {
		gauges = r.CutRight(u.Target(gaugeWidth)*float64(len(front))).Moved(-6, 0)
		labels := gauges
		u.Text(labels.CutBottom(18), "wins", ui.Style{Size: 10.5, Colour: ui.Faint, Align: ui.Centre})
	}
	chart := survivalChart(u, r, front, behind)
	ownCurve(u, chart, own)
	p.proposedCurves(u, chart)
	p.handles(u, chart, gauges, front)
	p.watchWorst(u)
	if legend.Empty() {
		return
	}
	if edited.Game.Players == 1 {
		ownRow(u, legend.CutBottom(min(ui.Row, (legend.H-headingHeight)/4)), own, playtest.Winnable(edited))
	}
	p.legend(u, legend, front, behind)
}

func survivalChart(u *ui.UI, r ui.Rect, front, behind []playtest.Outlook) ui.Plot {
	chart := ui.PlotIn(r, axis.Over(0, horizon(front, behind), max(2, r.W/80)), axis.Axis{High: 100, Step: 50})
	chart.Grid(u, " s", "%")
	captionChart(u, chart, slices.Concat(front, behind))
	for i, o := range behind {
		going, _, _ := survivalLines(chart, o.Survival)
		for k := 0; k+1 < len(going); k += 2 {
			u.Line(1.5, botColours[i].Alpha(0.55), going[k], going[k+1])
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
		going, low, high := survivalLines(chart, o.Survival)
		u.Band(colour.Alpha(0.14), high, low)
		u.Line(2, colour, going...)
	}
	return chart
}

// captionChart names the curves in a corner that none of them crosses, if there is one.
func captionChart(u *ui.UI, chart ui.Plot, outlooks []playtest.Outlook) {
	const caption = "runs still going"
	style := ui.Style{Size: ui.Small, Colour: ui.Faint}
	width, height := u.TextWidth(caption, style)+1, 16.0
	topRight := ui.Rect{X: chart.Right() - width - 6, Y: chart.Y, W: width, H: height}
	bottomLeft := ui.Rect{X: chart.X + 6, Y: chart.Bottom() - height, W: width, H: height}
	for _, corner := range []ui.Rect{topRight, bottomLeft} {
		crosses := func(o playtest.Outlook) bool { return o.Runs > 0 && passesThrough(chart, o.Survival, corner) }
		if width+6 < chart.W && !slices.ContainsFunc(outlooks, crosses) {
			u.Text(corner, caption, style)
			return
		}
	}
}

// passesThrough reports whether a curve enters r. Curves only fall, so each step lies within the box of its ends.
func passesThrough(chart ui.Plot, s playtest.Survival, r ui.Rect) bool {
	going, _, _ := survivalLines(chart, s)
	for i := 1; i < len(going); i++ {
		from, to := going[i-1], going[i]
		if to.X >= r.X && from.X <= r.Right() && to.Y >= r.Y && from.Y <= r.Bottom() {
			return true
		}
	}
	return false
}

// horizon is a time by which nearly all runs have ended. It has few values, so that the axis keeps still.
func horizon(front, behind []playtest.Outlook) float64 {
	outlooks := slices.DeleteFunc(slices.Concat(front, behind), func(o playtest.Outlook) bool { return o.Runs == 0 })
	for _, seconds := range []float64{25, 50, 100, 200} {
		outlasts := func(o playtest.Outlook) bool {
			return o.Survival.Horizon > seconds && o.Survival.Going(seconds).Rate > 0.1
		}
		if len(outlooks) > 0 && !slices.ContainsFunc(outlooks, outlasts) {
			return seconds
		}
	}
	return playtest.ForecastSeconds
}

// survivalLines is the share of runs still going, and its confidence interval.
func survivalLines(chart ui.Plot, s playtest.Survival) (going, low, high []ui.Point) {
	const spacing = 5 // logical units
	steps, end := math.Ceil(chart.W/spacing), min(chart.Across.High, s.Horizon)
	for i := 0.0; i <= steps; i++ {
		at := end * i / steps
		share := s.Going(at)
		going, low, high = append(going, chart.Place(at, 100*share.Rate)), append(low, chart.Place(at, 100*share.Low)), append(high, chart.Place(at, 100*share.High))
	}
	return going, low, high
}

// Measures of the legend, in logical units.
const botWidth, figureWidth, worstWidth, headingHeight = 84, 62, 92, 20

// legendName cuts a player's name and colour off the left of row.
func legendName(u *ui.UI, row *ui.Rect, width float64, name string, colour ui.Colour) {
	r := row.CutLeft(width)
	u.Dot(r.CutLeft(14).Moved(-3, 0).Centre(), 4, colour)
	u.Text(r, name, ui.Style{})
}

// legend gives each bot's wins, or its median where nothing can be won, and a button that plays its worst run.
func (p *Panel) legend(u *ui.UI, r ui.Rect, front, behind []playtest.Outlook) {
	heading, runs := r.CutTop(headingHeight), playtest.ForecastRuns
	progress := heading.CutLeft(botWidth)
	measure := "median"
	if playtest.Winnable(p.session.Spec()) {
		measure = "wins"
	}
	u.Text(heading.CutLeft(figureWidth), ui.Title(measure), ui.FaintNote)
	u.Text(heading.CutRight(worstWidth), "Worst run", ui.FaintNote)
	if behind != nil {
		u.Text(heading, "Saved - -", ui.FaintNote)
	}
	for i, o := range front {
		row := r.CutTop(min(u.Target(ui.Row+6), r.H/float64(len(front)-i)))
		legendName(u, &row, botWidth, ui.Title(o.Bot), botColours[i])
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
		cell := row.CutLeft(figureWidth)
		figure, value := headline(o)
		u.Text(cell, figure, style)
		if u.Patch(cell, o.Bot+" "+measure).Hovered {
			u.Tooltip(cell, details(o))
		}
		worst := ui.Button{
			Label: fmt.Sprintf("%.1f s", sim.Seconds(o.Worst.Ticks)), Name: "Watch the worst " + o.Bot + " run", Icon: ui.IconPlay, Left: true,
			Disabled: o.Stale, Selected: p.forecast.worst != nil && p.forecast.worst.bot == o.Bot, Tip: fmt.Sprintf("Watch seed %d", o.Worst.Seed),
		}
		if o.Survival.Winnable && o.Worst.Won() {
			worst.Label = "Won"
		}
		if u.Button(row.CutRight(worstWidth).Centred(worstWidth, min(max(ui.Row-3, row.H-10), row.H-2)), worst) {
			p.forecast.recordWorst(o)
		}
		if behind != nil {
			saved, _ := headline(behind[i])
			u.Text(row, saved, ui.Style{Colour: ui.Muted})
		}
		if !o.Stale {
			u.Expose(o.Bot+" "+measure, value)
		}
	}
	if runs < playtest.ForecastRuns {
		u.Text(progress, fmt.Sprintf("%d/%d runs", runs, playtest.ForecastRuns), ui.Style{Size: ui.Small, Colour: ui.Info})
	} else {
		u.Text(progress, fmt.Sprintf("%d runs each", runs), ui.FaintNote)
	}
	u.Expose("forecast runs", float64(runs))
}

// headline is the share of runs won, in percent, or the median in seconds where nothing can be won.
func headline(o playtest.Outlook) (text string, value float64) {
	switch {
	case o.Survival.Winnable:
		value = 100 * o.Wins[0].Rate
		return ui.Rounded(value) + "%", value
	case o.MedianSeconds.Known():
		value = float64(o.MedianSeconds)
		return fmt.Sprintf("%.0f s", value), value
	}
	return "> " + ui.Rounded(o.MaxSeconds) + " s", o.MaxSeconds
}

// details is how sure the headline is, and how the runs ended.
func details(o playtest.Outlook) string {
	var lines []string
	switch {
	case o.Survival.Winnable:
		lines = append(lines, "Wins: "+o.Wins[0].String())
	case o.MedianSeconds.Known():
		lines = append(lines, "Median: "+o.Survival.Median().String())
	}
	if o.MedianWin != nil {
		lines = append(lines, "Median win: "+o.MedianWin.String())
	}
	if o.Batch.Spec.Game.Players > 1 {
		lines = append(lines, "Player 1 wins: "+o.Wins[0].String())
	}
	if o.Censored > 0 {
		lines = append(lines, fmt.Sprintf("Still going at %g s: %d of %d", o.MaxSeconds, o.Censored, o.Runs))
	}
	for _, cause := range o.Causes {
		lines = append(lines, fmt.Sprintf("%s: %s%% of deaths", ui.Title(cause.Name), ui.Rounded(100*cause.Rate)))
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
	p.session.Watch(run.rec)
	u.Notify(fmt.Sprintf("The %s bot's worst run, on seed %d", run.bot, run.rec.Spec.Seed))
}
