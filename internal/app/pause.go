package app

import "tunecade/internal/ui"

func (a *App) pauseMenu(u *ui.UI, area ui.Rect) {
	s := a.game.stage
	if u.DialogOpen() {
		return
	}
	u.Fill(area, 0, ui.Veil)
	body := card(u, area, 280, float64(5+a.shareButtons())*menuRow+52)
	u.Text(body.CutTop(44), "Paused", titleStyle)
	body.CutTop(ui.Gap)
	u.Navigable(func() {
		if u.Button(cutRow(&body), ui.Button{Label: "Resume", Hint: "Esc", Primary: true}) {
			s.Paused = false
			a.rig.Devices.Swallow()
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Restart", Hint: "R"}) {
			a.restart(false)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Tune", Hint: "F1"}) {
			a.tuner.open = true
		}
		if a.page != nil {
			a.shareButton(u, cutRow(&body), true)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Settings", Left: true}) {
			a.showSettings(u)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Menu", Left: true}) {
			a.toMenu(u)
		}
	})
}

// touchButtons stand in for Esc and F1, at the right edge under the record.
func (a *App) touchButtons(u *ui.UI, area ui.Rect) {
	const size, top = 52, 74
	area = area.Pad(12, top)
	column := area.CutRight(size)
	if u.Button(column.CutTop(size), ui.Button{Icon: ui.IconPause, Name: "Pause"}) {
		a.game.stage.Paused = true
	}
	column.CutTop(ui.Gap)
	if u.Button(column.CutTop(size), ui.Button{Icon: ui.IconSliders, Name: "Tune"}) {
		a.tuner.open, a.game.stage.Paused = true, true
	}
}
