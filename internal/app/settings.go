package app

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/store"
	"tunecade/internal/ui"
)

func (a *App) showSettings(u *ui.UI) {
	page(u, "Settings", 460, 436, func(body, footer ui.Rect) bool {
		a.share(u, cutRow(&body), "Volume", "volume")
		a.share(u, cutRow(&body), "Music", "music")
		a.share(u, cutRow(&body), "Effects", "effects")
		if on := a.rig.Muted(); u.Toggle(cutRow(&body), "Mute", &on) {
			a.setMuted(on)
		}
		if on := ebiten.IsFullscreen(); u.Toggle(cutRow(&body), "Fullscreen", &on) {
			a.setFullscreen(on)
		}
		if on := a.rig.Settings.ReducedMotion; u.Toggle(cutRow(&body), "Reduced motion", &on) {
			a.rig.Change(func(s *store.Settings) { s.ReducedMotion = on })
		}
		a.share(u, cutRow(&body), "Game speed", "speed")
		if u.Button(footer.CutLeft(150), ui.Button{Label: "Change keys"}) {
			a.showKeys(u)
		}
		return false
	})
}

// share is a setting that is shown as a percentage. It is in force while it is dragged, and saved when it is let go.
func (a *App) share(u *ui.UI, r ui.Rect, label, key string) {
	f := store.SettingFields.Find(key)
	value := f.Number(&a.rig.Settings)
	r = r.Pad(ui.Gap, 0)
	u.Text(r.CutLeft(140), label, ui.Style{Size: ui.Large})
	u.Text(r.CutRight(56), fmt.Sprintf("%.0f%%", 100*value), ui.Style{Size: ui.Large, Colour: ui.Muted, Align: ui.Right})
	d := u.Slider(r, ui.Slider{Name: label, Value: value, Min: f.Min, Max: f.Max, Step: f.Step})
	f.SetNumber(&a.rig.Settings, d.Value)
	if d.Ended {
		a.rig.Change(func(s *store.Settings) { f.SetNumber(s, d.Value) })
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
