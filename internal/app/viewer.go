package app

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/replay"
	"tunecade/internal/stage"
	"tunecade/internal/store"
	"tunecade/internal/ui"
	"tunecade/internal/workfile"
)

// watch opens a replay. The tuning panel gets the values that it ended with, as a preset with its own undo.
func (a *App) watch(rec *replay.Recording) error {
	values := rec.Spec.Tuning
	for _, edit := range rec.Edits {
		if edited, err := values.With(edit.Set...); err == nil { // Ignored lists the rest
			values = edited
		}
	}
	preset, err := workfile.NewPreset(a.rig.Store, &workfile.History{}, store.File{Entry: store.Entry{Name: "replay-tuning"}, Data: values.TOML()})
	if err != nil {
		return err
	}
	if len(rec.Ignored) > 0 {
		a.rig.Report(fmt.Errorf("this version ignores the replay's %s", strings.Join(rec.Ignored, ", ")))
	}
	if c := &a.choice; c.game != rec.Spec.Game || c.level.level != rec.Spec.Level { // it is not the run just played
		c.game, c.level = rec.Spec.Game, shelved{}
	}
	a.game = &session{stage: stage.Watch(a.rig, rec), preset: preset, tuned: preset.Tuning()}
	a.beginRun()
	return nil
}

func (a *App) viewerFrame(u *ui.UI, area ui.Rect) {
	g, s := a.game, a.game.stage
	var bar ui.Rect
	if a.tuner.open { // the panel has its own timeline and transport
		bar = area.CutBottom(ui.Row + 2*ui.Gap)
	} else {
		bar = area.CutBottom(84)
	}
	s.Frame(u, area)
	a.tuner.overlay(u, area)
	a.viewerNews(u, area)

	u.Panel(bar)
	bar = bar.Pad(14, ui.Gap)
	if !a.tuner.open {
		s.Timeline(u, bar.CutTop(28))
		bar.CutTop(6)
	}
	leave := u.Button(bar.CutRight(76), ui.Button{Label: "Menu"})
	bar.CutRight(ui.Gap)
	if a.page != nil && !a.tuner.open {
		a.shareButton(u, bar.CutRight(76), false)
		bar.CutRight(ui.Gap)
	}
	if u.Touched() && !a.tuner.open {
		a.tuner.open = u.Button(bar.CutRight(42), ui.Button{Icon: ui.IconSliders, Name: "Tune"})
		bar.CutRight(ui.Gap)
	}
	over := s.Run().Shown().Over()
	takeOver := ui.Button{Label: "Take over", Hint: "T", Primary: true, Disabled: over, Tip: "Play on from the playhead yourself"}
	if u.Button(bar.CutRight(136), takeOver) || !over && (u.Shortcut(ui.Plain, 't') || padPressed(u, ebiten.StandardGamepadButtonRightTop)) {
		s.Retune(a.tuner.values(g.preset))
		s.TakeOver()
	}
	transport(u, s, bar, !a.tuner.open)
	switch back := u.Back(); {
	case back && s.CanReturn():
		a.returnFromBot()
	case back || leave:
		a.toMenu(u)
	case a.tuner.open && a.rig.Shortcut(u, 'r'):
		a.restart(true)
	}
}

// viewerNews says where a replay diverges, and how it ended.
func (a *App) viewerNews(u *ui.UI, area ui.Rect) {
	g, s := a.game, a.game.stage
	area = area.Pad(12, 76)
	if d := s.Run().Divergence(); d != nil {
		for line := range strings.SplitSeq("This replay "+d.Error()+": as recorded, it "+s.Run().Result().String(), ": ") {
			stage.Caption(u, area.CutTop(28).Pad(0, 1), ui.Capital(line), ui.Style{Colour: ui.Bad})
		}
	}
	if !s.World().Over() {
		return
	}
	if !g.ending.seen {
		g.ending = ending{seen: true, nearMiss: ui.Capital(s.Run().NearMiss())}
	}
	stage.Caption(u, area.CutTop(40).Pad(0, 2), headline(s), ui.Style{Size: 19, Weight: ui.Bold})
	if g.ending.nearMiss != "" {
		stage.Caption(u, area.CutTop(30).Pad(0, 2), g.ending.nearMiss, ui.Style{Colour: ui.Info})
	}
}
