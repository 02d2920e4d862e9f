package tuner

import (
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
	"tunecade/livetune/panel"
)

// The pages of the dock.
const (
	forecastPage = iota
	rankingPage
	sweepPage
	studyPage
	inspectPage
	systemsPage
)

// newDock holds the run: the transport and timeline, and under them what bots make of the values, the inspector or the systems.
func (p *Panel) newDock() panel.Dock {
	systems := func(u *ui.UI, r ui.Rect) { p.timings.show(u, r, p.session) }
	return panel.Dock{Above: p.transport, Beside: p.beginning, Pages: []panel.Section{
		forecastPage: {Name: "Forecast", Help: "How long model players survive under these values", Show: p.showForecast},
		rankingPage:  {Name: "Ranking", Help: "Which values matter, and which way is harder", Show: p.showRanking},
		sweepPage:    {Name: "Sweep", Help: "What if? A line over one value, or a heat map over two", Show: p.showSweep},
		studyPage:    {Name: "Study", Help: "How your own runs went, and your timing error or lag", Show: p.showStudy},
		inspectPage:  {Name: "Inspect", Help: "Overlays, and the components of whatever you click", Show: p.inspect},
		systemsPage:  {Name: "Systems", Help: "The time that each system takes", Show: systems},
	}}
}

// dockHeight is the height that the game's picture has no use for, once the side is cut off area.
func dockHeight(area ui.Rect) float64 {
	const least, most = 214, 340
	area.CutRight(panel.Width(area.W))
	return max(least, min(most, area.H-area.W*level.ViewHeight/level.ViewWidth))
}

// pageAtWork reports whether the page in front has the spare cores. A second job beside it would starve the frames.
func (p *Panel) pageAtWork() bool {
	unfinished := func(o playtest.Outlook) bool { return o.Stale || o.Runs < playtest.ForecastRuns }
	forecasting := p.Dock.Page == forecastPage && slices.ContainsFunc(slices.Concat(p.forecast.front, p.forecast.behind), unfinished)
	return forecasting || p.sweep.busy() || p.proposal.working()
}

// stopHiddenPages stops the work of the pages that are not in front.
func (p *Panel) stopHiddenPages() {
	if p.Dock.Page != forecastPage {
		p.forecast.stop()
	}
	if p.Dock.Page != sweepPage {
		p.sweep.stop()
	}
	if p.Dock.Page != studyPage {
		p.study.stop()
	}
	if p.Dock.Page != systemsPage {
		p.timings.stop()
	}
}
