package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/store"
	"tunecade/internal/ui"
	"tunecade/internal/ui/panel"
	"tunecade/internal/workfile"
	"tunecade/tuning"
)

// tuner is the tuning panel's place in the program.
type tuner struct {
	panel   *panel.Panel
	open    bool
	offered bool             // any drafts have been offered
	asking  *workfile.Preset // the one whose unsaved edits a dialog is asking about
}

func newTuner(a *App) tuner {
	p := panel.New(a.rig)
	p.Restart = func() { a.restart(true) }
	p.Watch, p.Return, p.Close = a.watchBot, a.returnFromBot, a.togglePanel
	return tuner{panel: p}
}

// watch looks after the preset's file, on every screen.
func (t *tuner) watch(a *App, u *ui.UI) {
	if !t.offered {
		t.offered = true
		panel.OfferDrafts(u, a.rig.Store, a.restoreDraft, store.Presets)
	}
	if !u.DialogOpen() {
		t.asking = nil
	}
	panel.Poll(u, &a.preset.File)
	if a.game != nil && a.game.fromReplay(a) {
		panel.Poll(u, &a.game.preset.File)
	}
	if a.game == nil || !t.open {
		t.panel.Hide()
	}
}

// frame runs in a game or a replay, and cuts the panel's share off area.
func (t *tuner) frame(a *App, u *ui.UI, area *ui.Rect) {
	if u.Pressed(ebiten.KeyF1) {
		a.togglePanel()
	}
	t.panel.Preset, t.panel.Stage = a.game.preset, a.game.stage
	if t.open {
		t.panel.Frame(u, area)
	}
}

func (a *App) togglePanel() { a.tuner.open = !a.tuner.open }

// values is what a game should run on: its preset's values as edited, unless the panel has flipped to the saved ones.
func (t *tuner) values(preset *workfile.Preset) *tuning.Tuning {
	if t.open && t.panel.Preset == preset {
		return t.panel.Tuning()
	}
	return preset.Tuning()
}

// overlay goes over the game's picture.
func (t *tuner) overlay(u *ui.UI, area ui.Rect) {
	if t.open {
		t.panel.Overlay(u, area)
	} else if t.panel.Stage.Watching() {
		t.panel.ReturnButton(u, area)
	}
}

// warn shows what is wrong with the preset's file, wherever the panel is not there to show it.
func (t *tuner) warn(a *App, u *ui.UI) {
	preset := a.preset
	if a.game != nil {
		if preset = a.game.preset; t.open {
			return
		}
	}
	corner := u.Screen().Pad(12, 76)
	corner = corner.CutRight(panel.Width(corner.W))
	panel.ShowProblem(u, &corner, &preset.File)
	panel.ShowClash(u, &corner, preset)
}

// confirm calls then once the preset's unsaved edits, if any, may be dropped.
func (t *tuner) confirm(a *App, u *ui.UI, preset *workfile.Preset, then func()) {
	if t.asking == preset && u.DialogOpen() {
		return
	}
	t.asking = preset
	panel.Confirm(u, &preset.File, func() {
		if then(); a.done {
			a.rig.Report(preset.Discard()) // or closing would keep them as a draft
		}
	})
}

func (a *App) restoreDraft(draft store.Orphan) error {
	if err := a.preset.Restore(draft); err != nil {
		return err
	}
	if a.game != nil && !a.game.fromReplay(a) {
		a.restart(true)
	}
	a.tuner.open = true
	return nil
}
