package app

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/input"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// settings is the pages of settings and keys, and the shortcuts that change a setting from any screen.
type settings struct{ services *viewport.Services }

func (p settings) shortcuts(u *ui.UI) {
	if p.services.Devices.Pressed(u, input.Fullscreen) {
		p.setFullscreen(!ebiten.IsFullscreen())
	}
	if p.services.Devices.Pressed(u, input.Mute) {
		p.setMuted(!p.services.Muted())
		u.Notify(map[bool]string{true: "Sound off", false: "Sound on"}[p.services.Muted()])
	}
}

func (p settings) show(u *ui.UI) {
	const height = 7 * menuRow
	page(u, "Settings", 460, height+100, func(body, footer ui.Rect) bool {
		u.Scroll(body.Pad(-4, 0), "Setting list", height, func(content ui.Rect) { p.rows(u, content.Pad(4, 0)) })
		if u.Button(footer.CutLeft(150), ui.Button{Label: "Change keys"}) {
			p.showKeys(u)
		}
		return false
	})
}

func (p settings) rows(u *ui.UI, body ui.Rect) {
	p.percentage(u, cutRow(&body), "Volume", "volume")
	p.percentage(u, cutRow(&body), "Music", "music")
	p.percentage(u, cutRow(&body), "Effects", "effects")
	if on := p.services.Muted(); u.Toggle(cutRow(&body), "Mute", &on) {
		p.setMuted(on)
	}
	if on := ebiten.IsFullscreen(); u.Toggle(cutRow(&body), "Fullscreen", &on) {
		p.setFullscreen(on)
	}
	if on := p.services.Settings.ReducedMotion; u.Toggle(cutRow(&body), "Reduced motion", &on) {
		p.services.ChangeSettings(func(s *store.Settings) { s.ReducedMotion = on })
	}
	p.percentage(u, cutRow(&body), "Game speed", "speed")
}

// percentage is a setting with a slider. It is in force while it is dragged, and saved when it is let go.
func (p settings) percentage(u *ui.UI, r ui.Rect, label, key string) {
	f := store.SettingFields.Find(key)
	value := f.Number(&p.services.Settings)
	r = r.Pad(ui.Gap, 0)
	u.Text(r.CutLeft(max(100, r.W/3)), label, ui.Style{Size: ui.Large})
	u.Text(r.CutRight(56), fmt.Sprintf("%.0f%%", 100*value), ui.Style{Size: ui.Large, Colour: ui.Muted, Align: ui.Right})
	d := u.Slider(r, ui.Slider{Name: label, Value: value, Min: f.Min, Max: f.Max, Step: f.Step})
	f.SetNumber(&p.services.Settings, d.Value)
	if d.Ended {
		p.services.ChangeSettings(func(s *store.Settings) { f.SetNumber(s, d.Value) })
	}
}

func (p settings) setMuted(on bool) {
	p.services.Silenced = false
	p.services.ChangeSettings(func(s *store.Settings) { s.Mute = on })
}

func (p settings) setFullscreen(on bool) {
	ebiten.SetFullscreen(on)
	p.services.ChangeSettings(func(s *store.Settings) { s.Fullscreen = on })
}
