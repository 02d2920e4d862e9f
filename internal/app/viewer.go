package app

import (
	"strings"

	"tunecade/internal/input"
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
	v.news(u)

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

// news says where the replay diverges, and how it ended. On a phone it lies low, clear of the buttons and the trail's legend.
func (v viewer) news(u *ui.UI) {
	s, area := v.viewport.Session, v.viewport.UnderWords()
	area.CutTop(ui.Gap)
	type line struct {
		text   string
		height float64
		style  ui.Style
	}
	var lines []line
	if d := s.Run().Divergence(); d != nil {
		for part := range strings.SplitSeq("This replay "+d.Error()+": as recorded, it "+s.Run().Result().String(), ": ") {
			lines = append(lines, line{ui.Capital(part), 26, ui.Style{Colour: ui.Bad}})
		}
	}
	if s.FromCheckpoint() {
		lines = append(lines, line{"From a checkpoint", 26, ui.Style{Colour: ui.Info}})
	}
	if s.World().Over() {
		headline, nearMiss := s.Ending()
		if !v.viewport.Brief { // or the trail's legend has it
			lines = append(lines, line{headline, 36, ui.Style{Size: 19, Weight: ui.Bold}})
		}
		if nearMiss != "" {
			lines = append(lines, line{ui.Capital(nearMiss), 26, ui.Style{Colour: ui.Info}})
		}
	}
	const between = 4
	if u.Compact() {
		height := 0.0
		for _, l := range lines {
			height += l.height + between
		}
		area = area.CutBottom(height)
	}
	for _, l := range lines {
		viewport.Caption(u, area.CutTop(l.height+between).Pad(0, between/2), l.text, l.style)
	}
}
