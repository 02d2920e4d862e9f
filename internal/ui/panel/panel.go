// Package panel is the tuning panel that the game and the editor share.
//
// The side holds the preset: its file, and a row for every value that package
// tuning declares. The dock, under the game, holds the run: transport, rewind,
// forecast, inspector and the time of each system. A host sets [Panel.Preset]
// and [Panel.Stage], and then on each frame:
//
//	p.Frame(u, &area)
//	p.Stage.Retune(p.Tuning())
//	p.Stage.Frame(u, area)
//	p.Overlay(u, area)
//
// The functions on a [workfile.File] serve levels as well as presets.
package panel

import (
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/internal/stage"
	"tunecade/internal/ui"
	"tunecade/internal/workfile"
	"tunecade/tuning"
)

// Panel edits one preset beside one stage. The host may replace either between frames.
type Panel struct {
	Preset *workfile.Preset
	Stage  *stage.Stage
	// Restart starts the stage's Spec again.
	Restart func()
	// Watch puts a bot's run on the stage, and Return brings back the run that it set aside.
	Watch  func(*replay.Recording)
	Return func()
	// Close, if it is set, gives the panel a close button.
	Close func()
	// Actions are the host's own lines in the panel's menu.
	Actions []ui.Item

	rig      *stage.Rig
	defaults *tuning.Tuning
	changes  changes
	setAside *tuning.Tuning // the edited values, while the saved ones are in force
	drag     drag
	list     list
	insights insights
	tab      tab
	forecast forecast
	timings  timings
}

// New returns a panel with no preset and no stage yet.
func New(rig *stage.Rig) *Panel {
	p := &Panel{rig: rig, defaults: tuning.Default(), list: newList(), forecast: newForecast()}
	p.Restart = func() {
		p.Stage.Retune(p.Tuning())
		p.Stage.Restart()
		p.Stage.Paused = false
	}
	p.Watch = func(rec *replay.Recording) { p.Stage.Watch(rec) }
	p.Return = func() { p.Stage.Return() }
	return p
}

// Width is how wide the side should be in a window of the given width.
func Width(window float64) float64 { return max(330, min(380, window*0.3)) }

// Frame shows the side and the dock, cuts them off area, and handles the panel's keys.
// The dock takes the height that the game's picture has no use for.
func (p *Panel) Frame(u *ui.UI, area *ui.Rect) {
	const leastDock, mostDock = 200, 340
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
	case p.rig.Shortcut(u, 'b'):
		p.compare(!p.comparing())
	}
}

// Hide stops the panel's work in the background and takes its marks off the stage.
// Call it when the panel leaves the screen.
func (p *Panel) Hide() {
	p.setAside = nil
	p.drag.end()
	p.forecast.stop()
	p.timings.stop()
	if s := p.Stage; s != nil {
		s.View.Paths, s.View.Selected = nil, 0
		s.Run().HideTrail()
	}
}

// Tuning is the values that the game should run on: the edited ones, unless the user has flipped to the saved.
func (p *Panel) Tuning() *tuning.Tuning {
	if p.comparing() {
		return p.Preset.Saved()
	}
	return p.Preset.Tuning()
}

// comparing reports whether the saved values are in force. Any edit, undo or reload ends it.
func (p *Panel) comparing() bool {
	if p.setAside != p.Preset.Tuning() || len(p.changed()) == 0 {
		p.setAside = nil
	}
	return p.setAside != nil
}

func (p *Panel) compare(on bool) {
	if p.setAside = nil; on {
		p.setAside = p.Preset.Tuning()
	}
}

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
	history *workfile.History // nil between drags
	held    bool              // on this frame
}

func (d *drag) hold(h *workfile.History) {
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
