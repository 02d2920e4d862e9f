// Package tuner is what the game and the editor add to livetune's panel.
//
// The side gains presets, drafts and each section's figures. The dock, under the game, holds the
// run: transport, rewind, forecast, inspector and the time of each system. On each frame a host calls:
//
//	p.Frame(u, &area, viewport)
//	viewport.Frame(u, area)
//	p.Overlay(u, area)
//
// The functions on a workfile.File serve levels as well as presets.
package tuner

import (
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune/panel"
	"tunecade/tuning"
)

// Panel edits one preset, beside a session or alone.
type Panel struct {
	*panel.Panel[tuning.Tuning]
	// Preset is what the side edits. [Panel.Frame] sets it to the session's.
	Preset *session.Values
	// Restart starts a run in the session, which is all that it does unless the host replaces it.
	Restart func(games.Spec)
	// Actions are the host's own lines in the panel's menu.
	Actions []ui.Item

	services   *viewport.Services
	viewport   *viewport.Viewport // that the dock is under; nil while there is no dock
	session    *session.Session
	game       *games.Game    // whose values the side lists
	progress   components.Run // how far along its curves that game is
	pages      []panel.Section
	insightsOf moment
	forecast   forecast
	proposal   *proposal             // nil unless a figure has been dragged on the forecast
	fitKeys    map[playKind][]string // where the designer has chosen them
	ranking    ranking
	sweep      sweep
	labBot     int // which of the model players plays for those two
	study      ownStudy
	timings    timings

	playOnOffered bool // by the strip at the end of a run
}

// New returns a panel for a preset.
func New(services *viewport.Services, preset *session.Values) *Panel {
	p := &Panel{Panel: panel.New(preset.Live), services: services, forecast: newForecast(), fitKeys: map[playKind][]string{}}
	p.Restart = func(spec games.Spec) { p.session.Restart(spec) }
	p.Heading, p.Menu, p.Dock = p.presetButton, p.moreMenu, panel.Dock{Above: p.transport, Beside: p.beginning}
	p.pages = p.newPages()
	p.Playhead, p.Remark, p.Save = p.playhead, p.remark, p.save
	p.ranking.percent, p.labBot = 25, 1 // the average player
	p.use(preset)
	return p
}

func (p *Panel) use(preset *session.Values) {
	p.Preset, p.Live, p.File = preset, preset.Live, preset
}

// follow brings the side up to date with the game.
func (p *Panel) follow(game *games.Game, progress components.Run) {
	p.game, p.progress, p.InUse = game, progress, game.Sections
	p.Subheading, p.GameUsesB = p.origin(), p.services.Devices.Takes("B")
	p.addInsights()
}

// Frame shows the side and the dock, cuts them off area, handles the panel's keys, and lays the trail on the viewport.
func (p *Panel) Frame(u *ui.UI, area *ui.Rect, s *viewport.Viewport) {
	p.viewport, p.session = s, s.Session
	p.use(s.Session.Values())
	p.follow(s.Session.Game(), *s.Session.World().Run)
	if u.Shortcut(ui.Ctrl|ui.Shift, 's') {
		p.saveAs(u)
	}
	p.Introduction, s.Brief = "Rewind, and a trail shows what a change would do.", u.Compact()
	p.fitDock(u, *area)
	p.Influence = p.influence
	p.followRanking(u)
	p.Panel.Frame(u, area)
	p.stopHiddenPages()
	p.layTrail()
}

// Side cuts only the side off area. It is for a host that has no dock, and
// may have no run: curves and figures are read at the given progress of the game.
func (p *Panel) Side(u *ui.UI, area *ui.Rect, game *games.Game, progress components.Run) {
	p.follow(game, progress)
	p.Introduction, p.Influence = "Play, for the forecast, the ranking and the sweep.", nil
	p.Panel.Side(u, area.CutRight(panel.Width(area.W)))
}

// Hide stops the panel's work in the background and takes its marks off the viewport.
// Call it when the panel leaves the screen.
func (p *Panel) Hide() {
	p.Panel.Hide()
	p.forecast.stop()
	p.dismiss()
	p.ranking.stop()
	p.sweep.stop()
	p.study.stop()
	p.timings.stop()
	if p.viewport != nil {
		p.viewport.View.Paths, p.viewport.View.Selected, p.viewport.Brief = nil, 0, false
		p.session.HideTrail()
	}
	p.viewport, p.session = nil, nil
}

// ShowProblems shows what is wrong with a preset's file, on a screen that has no side to show it.
func (p *Panel) ShowProblems(u *ui.UI, preset *session.Values) {
	corner := u.Screen().Pad(12, 76)
	corner = corner.CutRight(panel.Width(corner.W))
	p.use(preset)
	p.Banners(u, &corner)
}

// Tuning is the values in force.
func (p *Panel) Tuning() *tuning.Tuning { return p.Preset.InForce() }

// playhead is how far along a curve the game is.
func (p *Panel) playhead(f tuning.Field) float64 {
	if f.Over == "level" {
		return float64(p.progress.Level)
	}
	return p.progress.Clock
}

// lateIcons mark the values that are not felt at once.
var lateIcons = map[tuning.Effect]ui.Icon{tuning.EffectAhead: ui.IconStep, tuning.EffectLevel: ui.IconRestart}

func effect(f tuning.Field) (ui.Icon, string) {
	when := tuning.EffectOf(f)
	return lateIcons[when], "Takes effect " + when.Words()
}
