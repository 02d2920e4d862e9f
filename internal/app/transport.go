package app

import (
	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// transport moves the playhead by keys and pad, and by buttons if they are shown.
func transport(u *ui.UI, devices *input.Devices, s *session.Session, bar ui.Rect, buttons bool) {
	button := func(icon ui.Icon, name string, key input.Shortcut) bool {
		b := ui.Button{Icon: icon, Name: name, Tip: devices.Tip(name, key)}
		return buttons && u.Button(bar.CutLeft(u.Target(42)).Pad(2, 0), b) || devices.Pressed(u, key)
	}
	tick, stride := s.World().Tick, 1
	if u.Mods() == ui.Shift {
		stride = sim.TicksPerSecond
	}
	ended := tick == s.Run().Length() || s.World().Over()
	if button(ui.IconRestart, "To the start", input.ToStart) {
		s.Seek(0)
	}
	if button(ui.IconStepBack, "Step back", input.StepBack) {
		s.Seek(tick - stride)
	}
	icon, name := ui.IconPause, "Pause"
	if s.Paused() || ended {
		icon, name = ui.IconPlay, "Play"
	}
	if button(icon, name, input.Play) {
		if ended {
			s.Seek(0)
		}
		s.TogglePause()
	}
	switch {
	case button(ui.IconStep, "Step", input.Step):
		s.Seek(tick + stride)
	case devices.Pressed(u, input.ToEnd):
		s.Seek(s.Run().Length())
	case devices.Pressed(u, input.SkipBack):
		s.Seek(tick - sim.TicksPerSecond)
	case devices.Pressed(u, input.Skip):
		s.Seek(tick + sim.TicksPerSecond)
	}
	if u.Compact() { // the viewer has put the clock beside the timeline
		if buttons {
			viewport.ChooseSpeed(u, bar.CutLeft(200).Pad(2, 0), s, speedPush(u, devices))
		}
		return
	}
	if !buttons {
		const note = "A replay. Edits move only its trail, until you take over"
		style, width := ui.Style{Colour: ui.Muted}, bar.W-ui.Gap
		u.Paragraph(bar.Centred(width, u.ParagraphHeight(width, note, style)), note, style)
		return
	}
	viewport.ChooseSpeed(u, bar.CutLeft(136).Pad(ui.Gap, 0), s, speedPush(u, devices))
	u.Text(bar, viewport.Position(s), ui.Style{Size: 15, Colour: ui.Muted})
}

// speedPush is 1 when up is pressed, and -1 for down.
func speedPush(u *ui.UI, devices *input.Devices) int {
	switch {
	case devices.Pressed(u, input.Faster):
		return 1
	case devices.Pressed(u, input.Slower):
		return -1
	}
	return 0
}
