package tuner

import (
	"slices"

	"tunecade/internal/playtest"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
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
	runPage // only in a sheet, which has no room for it beside the tabs
)

// newPages go under the transport and the timeline: what bots make of the values, the inspector and the systems.
func (p *Panel) newPages() []panel.Section {
	systems := func(u *ui.UI, r ui.Rect) { p.timings.show(u, r, p.session) }
	return []panel.Section{
		forecastPage: {Name: "Forecast", Help: "How long model players survive under these values", Show: p.showForecast},
		rankingPage:  {Name: "Ranking", Help: "Which values matter, and which way is harder", Show: p.showRanking},
		sweepPage:    {Name: "Sweep", Help: "What if? A line over one value, or a heat map over two", Show: p.showSweep},
		studyPage:    {Name: "Study", Help: "How your own runs went, and your timing error or lag", Show: p.showStudy},
		inspectPage:  {Name: "Inspect", Help: "Overlays, and the components of whatever you click", Show: p.inspect},
		systemsPage:  {Name: "Systems", Help: "The time that each system takes", Show: systems},
		runPage:      {Name: "Run", Show: p.showRun},
	}
}

// fitDock gives the dock the height that the game's picture has no use for.
func (p *Panel) fitDock(u *ui.UI, area ui.Rect) {
	const least, most = 214, 340
	const enoughSheet, thumbs = 354, 90 // a taller sheet gives way to the touch controls
	if u.Compact() {
		spare := area.H - viewport.PictureHeight(area.W) - panel.StripHeight
		if p.session.Watching() {
			spare -= panel.StripHeight // for the viewer's own buttons
		}
		p.Dock.Pages, p.Dock.Height = p.pages, max(area.H/2, min(spare, enoughSheet), spare-thumbs)
		return
	}
	spare := area.H - viewport.PictureHeight(area.W-panel.Width(area.W))
	p.Dock.Pages, p.Dock.Height = p.pages[:runPage], max(least, min(most, spare))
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
