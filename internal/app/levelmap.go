package app

import (
	"cmp"
	"fmt"
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/input"
	"tunecade/internal/ownfiles"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// Measures of the map, in logical units. It is never shrunk, so on a phone they are the page's pixels.
const (
	sidebarWidth  = 256.0
	sidebarFrom   = 960.0 // the least width that has room for it
	detailsHeight = 80.0
	detailsFrom   = 520.0 // the least height that has room for them
	packRow       = 68.0
)

// mapTint lies over the picture of the level that has the focus, behind the road.
const mapTint = ui.Colour(0x160d3ee8)

// rereadEvery is how often the map looks for records that another window has set, in seconds.
const rereadEvery = 3

// levelMap is the screen on which a campaign and a level are chosen.
type levelMap struct {
	app   *App
	all   []*progress // one for each campaign
	shown int
	road  road

	preset    store.Entry // the player's own, as it was when all was read
	saved     *tuning.Tuning
	sinceRead float64 // s
	described *attempt
	elsewhere string // the best on that level under another preset or speed
}

// openMap shows a campaign, or with nil the one that was last shown or played. The first stands in for one that has gone.
// at is the level to start on, or -1 for the next to finish.
func (a *App) openMap(c *campaign, at int) {
	a.services.Report(a.library.refresh())
	if c == nil {
		c = a.library.lastVisited()
		if in, played := a.library.placeOf(a.choice.level); in == c {
			at = played
		}
	}
	m := &levelMap{app: a}
	m.readAll()
	shown := slices.IndexFunc(m.all, func(p *progress) bool { return c != nil && p.Entry == c.Entry })
	m.show(max(0, shown), at)
	a.levelMap = m
}

func (m *levelMap) readAll() {
	a := m.app
	m.all, m.preset = nil, a.values.Entry()
	m.saved, _ = a.values.Own()
	for _, c := range a.library.campaigns {
		p, err := a.progressOf(c)
		a.services.Report(err)
		m.all = append(m.all, p)
	}
}

func (m *levelMap) show(index, at int) {
	m.shown = index
	m.app.library.visit(m.current().campaign)
	if at < 0 || at >= len(m.current().levels) {
		at = max(0, m.current().upNext())
	}
	m.road = road{services: m.app.services}
	m.road.goTo(at)
}

func (m *levelMap) current() *progress { return m.all[m.shown] }

func (m *levelMap) keepCurrent(u *ui.UI) {
	m.sinceRead += u.Elapsed()
	saved, _ := m.app.values.Own()
	switch {
	case m.preset != m.app.values.Entry() || m.saved != saved:
		m.readAll()
	case m.sinceRead > rereadEvery:
		m.all[m.shown], _ = m.app.progressOf(m.current().campaign) // any notice came with the first reading
		m.sinceRead = 0
	}
}

func (m *levelMap) frame(u *ui.UI) {
	m.keepCurrent(u)
	area, shown := u.Screen(), m.current()
	m.app.services.Thumbnail(u, area, shown.levels[m.road.selected].level, shown.values)
	u.Fill(area, 0, mapTint)
	chosen := m.shown
	u.Navigable(func() {
		if area.W >= sidebarFrom && area.H >= detailsFrom {
			chosen = m.sidebar(u, area.CutLeft(sidebarWidth))
			m.heading(u, area.CutTop(76).Pad(28, 7))
		} else {
			chosen = m.topBar(u, area.CutTop(ui.Fingertip+2*ui.Gap+20))
		}
		if u.Screen().H >= detailsFrom && area.W >= 600 {
			m.details(u, area.CutBottom(detailsHeight))
		}
		if at, card := m.road.frame(u, area, shown); at >= 0 {
			m.app.playStage(u, shown.levels[at], card)
		}
	})
	u.PlaceNotices(area.Inset(ui.Gap))
	switch {
	case u.Back():
		m.app.toMenu(u)
	case chosen != m.shown:
		m.show(chosen, -1)
	case m.app.services.Devices.Pressed(u, input.NextPack):
		m.show((m.shown+1)%len(m.all), -1)
	case m.app.services.Devices.Pressed(u, input.PreviousPack):
		m.show((m.shown+len(m.all)-1)%len(m.all), -1)
	}
}

// sidebar lists the campaigns, and returns the one to show.
func (m *levelMap) sidebar(u *ui.UI, r ui.Rect) (chosen int) {
	u.Panel(r)
	r = r.Inset(12)
	if u.Button(r.CutTop(ui.Fingertip).Pad(4, 0), ui.Button{Label: "Back", Icon: ui.IconLeft, Left: true}) {
		m.app.toMenu(u)
	}
	r.CutTop(ui.Gap)
	actions := m.actions(u, ui.Rect{X: r.X, Y: r.Bottom() - ui.Fingertip, W: r.W, H: ui.Fingertip})
	footer := r.CutBottom(float64(len(actions)) * (ui.Fingertip + 6))
	chosen = m.shown
	u.List(r, "Packs", len(m.all), packRow, func(i int, row ui.Rect) {
		if m.packButton(u, row.Inset(4), i) {
			chosen = i
		}
	})
	for _, action := range actions {
		if u.Button(footer.CutTop(ui.Fingertip+6).Pad(4, 3), ui.Button{Label: action.Label, Disabled: action.Disabled, Left: true}) {
			action.Do()
		}
	}
	return chosen
}

func (m *levelMap) packButton(u *ui.UI, r ui.Rect, index int) (pressed bool) {
	p, label := m.all[index], m.label(index)
	pressed = u.Button(r, ui.Button{Name: "Pack " + label, Selected: index == m.shown})
	r = r.Pad(12, 8)
	u.Text(r.CutTop(24), label, ui.Style{Size: ui.Large, Weight: ui.Bold})
	if p.winnable == 0 {
		u.Text(r, fmt.Sprint("Levels: ", len(p.levels)), ui.Style{Colour: ui.Muted})
		return pressed
	}
	u.Text(r.CutRight(72), fmt.Sprintf("%d / %d", p.finished, p.winnable), ui.Style{Colour: ui.Muted, Align: ui.Right})
	bar := r.Centred(r.W, 6)
	u.Fill(bar, 3, ui.Sunken)
	u.Fill(bar.CutLeft(bar.W*float64(p.finished)/float64(p.winnable)), 3, ui.Good)
	return pressed
}

// label is a campaign's title, with its file's name if an earlier one has that title too.
func (m *levelMap) label(index int) string {
	p := m.all[index]
	if slices.ContainsFunc(m.all[:index], func(earlier *progress) bool { return earlier.title == p.title }) {
		return fmt.Sprintf("%.60s (%s)", p.title, p.Entry.Name)
	}
	return fmt.Sprintf("%.60s", p.title)
}

func (m *levelMap) heading(u *ui.UI, r ui.Rect) {
	p := m.current()
	if p.offered > 0 {
		tally, style := fmt.Sprintf("%d / %d", p.medals, p.offered), ui.Style{Size: 24, Weight: ui.Display, Align: ui.Right}
		u.Text(r.CutRight(u.TextWidth(tally, style)+ui.Gap), tally, style)
		drawMedal(u, r.CutRight(48).Centre(), 17, true)
	}
	u.Text(r.CutTop(42), p.title, ui.Style{Size: 32, Weight: ui.Display, Colour: ui.Accent})
	if caveat := m.caveat(); caveat != "" {
		u.Text(r, caveat, ui.Style{Size: 14, Colour: ui.Info})
	} else {
		u.Text(r, p.about, noteStyle)
	}
}

// caveat says why a run begun now would earn nothing, if it would not.
func (m *levelMap) caveat() string {
	values := m.app.values
	switch {
	case tuning.Diff(values.Own()) != nil && values.Entry() == m.current().preset:
		return "No medals while the preset has unsaved edits"
	case m.app.services.Settings.Speed < 1:
		return "No medals while the game speed is under 100%"
	}
	return ""
}

// topBar stands in for the sidebar and the heading on a small screen, and returns the campaign to show.
func (m *levelMap) topBar(u *ui.UI, r ui.Rect) (chosen int) {
	u.Panel(r)
	p := m.current()
	summary := fmt.Sprintf("%d of %d finished  ·  %d of %d medals  ·  %s", p.finished, p.winnable, p.medals, p.offered, ui.Capital(p.preset.Name))
	u.Text(r.CutBottom(26).Pad(ui.Gap, 0), cmp.Or(m.caveat(), summary), ui.Style{Colour: ui.Muted, Align: ui.Centre})
	r = r.Pad(ui.Gap, 0)
	r = r.CutBottom(ui.Fingertip)
	if u.Button(r.CutLeft(ui.Fingertip), ui.Button{Name: "Back", Icon: ui.IconClose}) {
		m.app.toMenu(u)
	}
	more := r.CutRight(ui.Fingertip)
	labels := make([]string, len(m.all))
	for i := range labels {
		labels[i] = m.label(i)
	}
	chosen = u.Choice(r.Centred(min(420, r.W-2*ui.Gap), r.H), "Pack", labels, m.shown)
	if u.Button(more, ui.Button{Name: "More", Icon: ui.IconMore}) {
		u.Menu(more, m.actions(u, more)...)
	}
	return chosen
}

// actions is what can be done besides playing. Any further menu drops from anchor.
func (m *levelMap) actions(u *ui.UI, anchor ui.Rect) []ui.Item {
	a, p := m.app, m.current()
	_, fixed := a.library.presetOf(p.campaign)
	items := []ui.Item{{Label: "Preset: " + ui.Capital(p.preset.Name), Disabled: fixed, Do: func() { m.offerPresets(u, anchor) }}}
	if a.page != nil {
		items = append(items, ui.Item{Label: "Open a file…", Do: a.page.ChooseFile})
	}
	if !p.loose() {
		items = append(items, ui.Item{Label: "Export replays", Do: func() { exportReplays(u, a.services, p.Pack) }})
	}
	if p.onShelf() {
		items = append(items, ui.Item{Label: "Remove this pack", Do: func() { a.removePack(u, p.campaign) }})
	}
	return append(items, ui.Item{Label: ownfiles.Button.Label, Do: func() {
		dialog := ownfiles.Dialog{Services: a.services, Preset: &a.values.File, Changed: func() { a.openMap(p.campaign, -1) }}
		dialog.Show(u)
	}})
}

func (m *levelMap) offerPresets(u *ui.UI, anchor ui.Rect) {
	a := m.app
	var items []ui.Item
	for _, entry := range a.services.Store.List(store.Presets) {
		choose := func() { a.confirm(u, a.values, func() { a.services.Report(a.values.SwitchTo(entry.Ref())) }) }
		items = append(items, ui.Item{Label: ui.Capital(entry.Name), Selected: entry == a.values.Entry(), Do: choose})
	}
	u.Menu(anchor, items...)
}

// details describes the level that has the focus.
func (m *levelMap) details(u *ui.UI, r ui.Rect) {
	p, at := m.current(), m.road.selected
	l, tried := p.levels[at], &p.attempts[at]
	if m.described != tried {
		m.described, m.elsewhere = tried, m.app.records.elsewhere(l.game(), tried.category)
	}
	u.Fill(r, 0, ui.Surface.Alpha(0.92))
	r = r.Pad(28, 6)
	if m.app.page != nil {
		if u.Button(r.CutRight(130).Centred(130, ui.Fingertip), ui.Button{Label: editLabel}) {
			m.app.edit(u, l)
		}
		r.CutRight(2 * ui.Gap)
	}
	drawAwards(u, r.CutRight(min(awardsWidth(u, tried.awards), max(280, r.W/3))), tried.awards)
	top := r.CutTop(26)
	u.Lead(&top, l.title(), ui.Style{Size: 19, Weight: ui.Bold})
	u.Text(top.Pad(4, 0), l.game().Title, ui.Style{Colour: ui.Muted})
	u.Text(r.CutTop(22), l.level.Description, noteStyle)
	if tried.best.Counts() {
		u.Text(r, bestLine(l.game(), tried.best)+" "+conditions(p.preset.Name, tried.best), ui.Style{Colour: ui.Good})
	} else {
		u.Text(r, m.elsewhere, ui.Style{Colour: ui.Info})
	}
}
