package app

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/stage"
	"tunecade/internal/store"
	"tunecade/internal/ui"
)

func (a *App) showSettings(u *ui.UI) {
	page(u, "Settings", 460, 436, func(body, footer ui.Rect) bool {
		a.share(u, cutRow(&body), "Volume", 0, func(s *store.Settings) *float64 { return &s.Volume })
		a.share(u, cutRow(&body), "Music", 0, func(s *store.Settings) *float64 { return &s.Music })
		a.share(u, cutRow(&body), "Effects", 0, func(s *store.Settings) *float64 { return &s.Effects })
		if on := a.rig.Muted(); u.Toggle(cutRow(&body), "Mute", &on) {
			a.setMuted(on)
		}
		if on := ebiten.IsFullscreen(); u.Toggle(cutRow(&body), "Fullscreen", &on) {
			a.setFullscreen(on)
		}
		if on := a.rig.Settings.ReducedMotion; u.Toggle(cutRow(&body), "Reduced motion", &on) {
			a.rig.Change(func(s *store.Settings) { s.ReducedMotion = on })
		}
		a.share(u, cutRow(&body), "Game speed", stage.SlowestAssist, func(s *store.Settings) *float64 { return &s.Speed })
		if u.Button(footer.CutLeft(150), ui.Button{Label: "Change keys"}) {
			a.showKeys(u)
		}
		return false
	})
}

// share is a setting from least to 100%. It is in force while it is dragged, and saved when it is let go.
func (a *App) share(u *ui.UI, r ui.Rect, label string, least float64, of func(*store.Settings) *float64) {
	value := of(&a.rig.Settings)
	r = r.Pad(ui.Gap, 0)
	u.Text(r.CutLeft(140), label, ui.Style{Size: ui.Large})
	u.Text(r.CutRight(56), fmt.Sprintf("%.0f%%", 100**value), ui.Style{Size: ui.Large, Colour: ui.Muted, Align: ui.Right})
	d := u.Slider(r, ui.Slider{Name: label, Value: *value, Min: least, Max: 1, Step: 0.05})
	*value = d.Value
	if d.Ended {
		a.rig.Change(func(s *store.Settings) { *of(s) = d.Value })
	}
}

func (a *App) setMuted(on bool) {
	a.rig.Silenced = false
	a.rig.Change(func(s *store.Settings) { s.Mute = on })
}

func (a *App) setFullscreen(on bool) {
	ebiten.SetFullscreen(on)
	a.rig.Change(func(s *store.Settings) { s.Fullscreen = on })
}
