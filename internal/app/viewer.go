package app

import (
	"strings"

	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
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
	s, barHeight := v.viewport.Session, 84.0
	if v.tuner.open { // the panel has its own timeline and transport
		barHeight = ui.Row + 2*ui.Gap
	}
	bar := area.CutBottom(barHeight)
	v.viewport.Frame(u, area)
	if v.tuner.open {
		v.tuner.Overlay(u, area)
	} else {
		tuner.OfferReturn(u, area, s)
	}
	replayNews(u, v.viewport.UnderWords(), s)

	u.Panel(bar)
	bar = bar.Pad(14, ui.Gap)
	if !v.tuner.open {
		viewport.Timeline(u, bar.CutTop(28), s)
		bar.CutTop(6)
	}
	leave := u.Button(bar.CutRight(76), ui.Button{Label: "Menu"})
	bar.CutRight(ui.Gap)
	if v.share.page != nil && !v.tuner.open {
		v.share.button(u, bar.CutRight(76), false)
		bar.CutRight(ui.Gap)
	}
	if u.Touched() && !v.tuner.open {
		v.tuner.open = u.Button(bar.CutRight(42), ui.Button{Icon: ui.IconSliders, Name: "Tune"})
		bar.CutRight(ui.Gap)
	}
	v.viewport.OfferTakeOver(u, &bar)
	transport(u, &v.services.Devices, s, bar, !v.tuner.open)
	switch back := u.Back(); {
	case back && s.CanReturn():
		s.Return()
	case back || leave:
		v.toMenu(u)
	case v.tuner.open && v.services.Devices.Pressed(u, input.Restart):
		v.tuner.Restart(s.Spec())
	}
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
