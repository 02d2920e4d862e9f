package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

func padPressed(u *ui.UI, b ebiten.StandardGamepadButton) bool {
	return !u.KeysTaken() && ui.PadPressed(b)
}

// transport moves the playhead by keys and pad, and by buttons if they are shown.
func transport(u *ui.UI, s *session.Session, bar ui.Rect, buttons bool) {
	button := func(icon ui.Icon, name, key string) bool {
		return buttons && u.Button(bar.CutLeft(42).Pad(2, 0), ui.Button{Icon: icon, Name: name, Tip: name + " (" + key + ")"})
	}
	tick, stride := s.World().Tick, 1
	if u.Mods() == ui.Shift {
		stride = sim.TicksPerSecond
	}
	ended := tick == s.Run().Length() || s.World().Over()
	if button(ui.IconRestart, "To the start", "Home") || u.Pressed(ebiten.KeyHome) {
		s.Seek(0)
	}
	if button(ui.IconStepBack, "Step back", "←") || u.Repeated(ebiten.KeyLeft) {
		s.Seek(tick - stride)
	}
	icon, name := ui.IconPause, "Pause"
	if s.Paused() || ended {
		icon, name = ui.IconPlay, "Play"
	}
	if button(icon, name, "Space") || u.Pressed(ebiten.KeySpace) || u.Shortcut(ui.Plain, 'p') || padPressed(u, ebiten.StandardGamepadButtonRightBottom) {
		if ended {
			s.Seek(0)
		}
		s.TogglePause()
	}
	switch {
	case button(ui.IconStep, "Step", "→") || u.Repeated(ebiten.KeyRight):
		s.Seek(tick + stride)
	case u.Pressed(ebiten.KeyEnd):
		s.Seek(s.Run().Length())
	case padPressed(u, ebiten.StandardGamepadButtonLeftLeft):
		s.Seek(tick - sim.TicksPerSecond)
	case padPressed(u, ebiten.StandardGamepadButtonLeftRight):
		s.Seek(tick + sim.TicksPerSecond)
	}
	if !buttons {
		const note = "A replay. Edits move only its trail, until you take over"
		style, width := ui.Style{Colour: ui.Muted}, bar.W-ui.Gap
		u.Paragraph(bar.Centred(width, u.ParagraphHeight(width, note, style)), note, style)
		return
	}
	viewport.ChooseSpeed(u, bar.CutLeft(136).Pad(ui.Gap, 0), s, speedPush(u))
	u.Text(bar, viewport.Position(s), ui.Style{Size: 15, Colour: ui.Muted})
}

// speedPush is 1 when up is pressed, and -1 for down.
func speedPush(u *ui.UI) int {
	switch {
	case u.Pressed(ebiten.KeyUp) || padPressed(u, ebiten.StandardGamepadButtonLeftTop):
		return 1
	case u.Pressed(ebiten.KeyDown) || padPressed(u, ebiten.StandardGamepadButtonLeftBottom):
		return -1
	}
	return 0
}
