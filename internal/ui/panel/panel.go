// Package panel is the tuning panel that the game and the editor share.
//
// The side holds the preset: its file, and a row for every value that package
// tuning declares. The dock, under the game, holds the run: transport, rewind,
// forecast, inspector and the time of each system. On each frame a host calls:
//
//	p.Frame(u, &area, viewport)
//	viewport.Frame(u, area)
//	p.Overlay(u, area)
//
// The functions on a [workfile.File] serve levels as well as presets.
package panel

import (
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune"
	"tunecade/tuning"
)

// Panel edits one preset, beside a session or alone.
type Panel struct {
	// Preset is what the side edits. [Panel.Frame] sets it to the session's.
	Preset *session.Values
	// Restart starts a run in the session, which is all that it does unless the host replaces it.
	Restart func(games.Spec)
	// Close, if it is set, gives the panel a close button.
	Close func()
	// Actions are the host's own lines in the panel's menu.
	Actions []ui.Item

	services *viewport.Services
	viewport *viewport.Viewport // that the dock is under; nil while there is no dock
	session  *session.Session
	game     *games.Game    // whose values the side lists
	progress components.Run // how far along its curves that game is
	defaults *tuning.Tuning
	changes  changes
	drag     drag
	list     list
	insights insights
	tab      tab
	forecast forecast
	timings  timings

	playOnOffered bool // by the strip at the end of a run
}

// New returns a panel for a preset.
func New(services *viewport.Services, preset *session.Values) *Panel {
	p := &Panel{Preset: preset, services: services, defaults: tuning.Default(), list: newList(), forecast: newForecast()}
	p.Restart = func(spec games.Spec) { p.session.Restart(spec) }
	return p
}

// Width is how wide the side should be in a window of the given width.
func Width(window float64) float64 { return max(330, min(380, window*0.3)) }

// Frame shows the side and the dock, cuts them off area, and handles the panel's keys.
// The dock takes the height that the game's picture has no use for.
func (p *Panel) Frame(u *ui.UI, area *ui.Rect, s *viewport.Viewport) {
	const leastDock, mostDock = 200, 340
	p.viewport, p.session, p.Preset = s, s.Session, s.Session.Values()
	p.game, p.progress = s.Session.Game(), *s.Session.World().Run
	p.keys(u)
	p.side(u, area.CutRight(Width(area.W)), howToTune+howToRewind)
	spare := area.H - area.W*level.ViewHeight/level.ViewWidth
	p.dock(u, area.CutBottom(max(leastDock, min(mostDock, spare))))
}

func (p *Panel) keys(u *ui.UI) {
	UndoKeys(u, p.Preset.History())
	switch {
	case u.Shortcut(ui.Ctrl, 's'):
		Save(u, &p.Preset.File, nil)
	case u.Shortcut(ui.Ctrl|ui.Shift, 's'):
		SaveAs(u, &p.Preset.File, nil)
	}
	p.sideKeys(u)
}

// sideKeys handles the keys that a host which shows only [Panel.Side] has no use for itself: search, and flipping to the saved values.
func (p *Panel) sideKeys(u *ui.UI) {
	switch {
	case u.Shortcut(ui.Ctrl, 'f'):
		u.Edit(searchName)
	case p.services.Shortcut(u, 'b'):
		p.Preset.Compare(!p.Preset.Comparing())
	}
}

// Hide stops the panel's work in the background and takes its marks off the viewport.
// Call it when the panel leaves the screen.
func (p *Panel) Hide() {
	p.Preset.Compare(false)
	p.drag.end()
	p.forecast.stop()
	p.timings.stop()
	if p.viewport != nil {
		p.viewport.View.Paths, p.viewport.View.Selected = nil, 0
		p.session.HideTrail()
	}
	p.viewport, p.session = nil, nil
}

// Tuning is the values in force.
func (p *Panel) Tuning() *tuning.Tuning { return p.Preset.InForce() }

// changes remembers which values differ between two sets.
type changes struct {
	saved, edited *tuning.Tuning
	keys          map[string]bool
}

// changed is the keys whose values differ from the saved ones.
func (p *Panel) changed() map[string]bool {
	if saved, edited := p.Preset.Saved(), p.Preset.Tuning(); p.changes.saved != saved || p.changes.edited != edited {
		p.changes = changes{saved, edited, map[string]bool{}}
		for _, f := range tuning.Diff(saved, edited) {
			p.changes.keys[f.Key] = true
		}
	}
	return p.changes.keys
}

// drag makes one undo step of all that happens while a control is held, even if the control goes away first.
type drag struct {
	history *livetune.History // nil between drags
	held    bool              // on this frame
}

func (d *drag) hold(h *livetune.History) {
	d.history, d.held = h, true
	h.BeginDrag()
}

// settle ends the drag on the first frame that nothing was held.
func (d *drag) settle() {
	if !d.held {
		d.end()
	}
	d.held = false
}

func (d *drag) end() {
	if d.history != nil {
		d.history.EndDrag()
		d.history = nil
	}
}
