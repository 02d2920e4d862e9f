package app

import (
	"strings"

	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune/panel"
)

// viewer is the screen while a session is watching a replay.
type viewer struct {
	services *viewport.Services
	viewport *viewport.Viewport
	tuner    *tuningPanel
	share    sharing
	toMenu   func(*ui.UI)
}

func (v viewer) frame(u *ui.UI, area ui.Rect) {
	s := v.viewport.Session
	bar := area.CutBottom(v.barHeight(u, area.W))
	v.viewport.Frame(u, area)
	if v.tuner.open {
		v.tuner.Overlay(u, area)
	} else {
		tuner.OfferReturn(u, area, v.viewport)
	}
	replayNews(u, v.viewport.UnderWords(), s)

	u.Panel(bar)
	leave := v.controls(u, bar)
	switch back := u.Back(); {
	case back && s.CanReturn():
		s.Return()
	case back || leave:
		v.toMenu(u)
	case v.tuner.open && v.services.Devices.Pressed(u, input.Restart):
		v.tuner.Restart(s.Spec())
	}
}

// oneRowFrom is the least width at which all the viewer's buttons share a row.
const oneRowFrom = 640

func (v viewer) barHeight(u *ui.UI, width float64) float64 {
	switch {
	case v.tuner.open && u.Compact():
		return panel.StripHeight
	case v.tuner.open: // the panel has its own timeline and transport
		return ui.Row + 2*ui.Gap
	case width < oneRowFrom:
		return 3*ui.Fingertip + ui.Gap
	case u.Compact():
		return 2*ui.Fingertip + 4
	}
	return 84
}

// controls fills the bar under the picture, and reports whether Menu was pressed.
func (v viewer) controls(u *ui.UI, whole ui.Rect) (leave bool) {
	s, full, bar := v.viewport.Session, !v.tuner.open, whole.Pad(14, ui.Gap)
	if u.Compact() {
		bar = whole.Pad(ui.Gap, 2)
	}
	if full {
		timeline := u.CutRow(&bar, 28)
		if u.Compact() {
			u.Text(timeline.CutRight(112), viewport.Position(s), ui.Style{Size: 14, Colour: ui.Muted, Align: ui.Right})
		} else {
			bar.CutTop(6)
		}
		viewport.Timeline(u, timeline, s)
	}
	moves := new(u.CutRow(&bar, min(bar.H, ui.Fingertip)))
	actions := moves
	if full && whole.W < oneRowFrom {
		actions = new(u.CutRow(&bar, ui.Fingertip))
	}
	next := func(width float64) ui.Rect {
		defer actions.CutRight(ui.Gap)
		return actions.CutRight(width)
	}
	width := 76.0
	if u.Compact() {
		width = 62
	}
	leave = u.Button(next(width), ui.Button{Label: "Menu"})
	if v.share.page != nil && full {
		v.share.button(u, next(width), false)
	}
	if (u.Touched() || u.Compact()) && full {
		v.tuner.open = u.Button(next(ui.Fingertip), ui.Button{Icon: ui.IconSliders, Name: "Tune"})
	}
	takeOver := actions.W
	if actions == moves {
		takeOver = 1.8 * width
	}
	v.viewport.OfferTakeOver(u, actions.CutRight(takeOver))
	transport(u, &v.services.Devices, s, *moves, full)
	return leave
}

// replayNews says where a replay diverges, and how it ended.
func replayNews(u *ui.UI, area ui.Rect, s *session.Session) {
	area.CutTop(ui.Gap)
	if d := s.Run().Divergence(); d != nil {
		for line := range strings.SplitSeq("This replay "+d.Error()+": as recorded, it "+s.Run().Result().String(), ": ") {
			viewport.Caption(u, area.CutTop(28).Pad(0, 1), ui.Capital(line), ui.Style{Colour: ui.Bad})
		}
	}
	if s.FromCheckpoint() {
		viewport.Caption(u, area.CutTop(28).Pad(0, 1), "From a checkpoint", ui.Style{Colour: ui.Info})
	}
	if !s.World().Over() {
		return
	}
	headline, nearMiss := s.Ending()
	viewport.Caption(u, area.CutTop(40).Pad(0, 2), headline, ui.Style{Size: 19, Weight: ui.Bold})
	if nearMiss != "" {
		viewport.Caption(u, area.CutTop(30).Pad(0, 2), ui.Capital(nearMiss), ui.Style{Colour: ui.Info})
	}
}
