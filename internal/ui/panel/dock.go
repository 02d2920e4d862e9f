package panel

import (
	"tunecade/internal/ui"
)

// tab is a page of the dock.
type tab int

const (
	forecastTab tab = iota
	inspectTab
	systemsTab
)

var tabs = [...]ui.Button{
	forecastTab: {Label: "Forecast", Tip: "How long model players survive under these values"},
	inspectTab:  {Label: "Inspect", Tip: "Overlays, and the components of whatever you click"},
	systemsTab:  {Label: "Systems", Tip: "The time that each system takes"},
}

// dock shows the run in r: the transport and timeline, and under them the forecast, the inspector or the systems.
// It also lays the trail on the viewport.
func (p *Panel) dock(u *ui.UI, r ui.Rect) {
	u.Panel(r)
	u.Fill(r.CutTop(1), 0, ui.Border)
	r = r.Pad(margin, 6)
	p.transport(u, &r)
	r.CutTop(6)

	row := r.CutTop(ui.Row - 2)
	for i, b := range tabs {
		b.Flat, b.Selected = true, p.tab == tab(i)
		if u.Button(row.CutLeft(72), b) {
			p.tab = tab(i)
		}
		row.CutLeft(2)
	}
	p.beginning(u, row)
	r.CutTop(6)
	r.CutBottom(2)

	if p.tab != forecastTab {
		p.forecast.stop()
	}
	if p.tab != systemsTab {
		p.timings.stop()
	}
	u.Clip(r, func() {
		switch p.tab {
		case forecastTab:
			p.showForecast(u, r)
		case inspectTab:
			p.inspect(u, r)
		case systemsTab:
			p.timings.show(u, r, p.session)
		}
	})
	p.layTrail()
}
