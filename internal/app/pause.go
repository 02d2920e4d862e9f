package app

import "tunecade/internal/ui"

func (g *gameScreen) pauseMenu(u *ui.UI, area ui.Rect) {
	if u.DialogOpen() {
		return
	}
	u.Fill(area, 0, ui.Veil)
	body := card(u, area, 280, float64(5+g.share.buttons())*menuRow+52)
	u.Text(body.CutTop(44), "Paused", titleStyle)
	body.CutTop(ui.Gap)
	u.Navigable(func() {
		if u.Button(cutRow(&body), ui.Button{Label: "Resume", Hint: "Esc", Primary: true}) {
			g.resume()
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Restart", Hint: "R"}) {
			g.retry(false)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Tune", Hint: "F1"}) {
			g.tuner.open = true
		}
		if g.share.page != nil {
			g.share.button(u, cutRow(&body), true)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Settings", Left: true}) {
			settings{g.services}.show(u)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Menu", Left: true}) {
			g.toMenu(u)
		}
	})
}

// touchButtons stand in for Esc and F1, at the right edge under the record.
func (g *gameScreen) touchButtons(u *ui.UI, area ui.Rect) {
	const size, top = 52, 74
	area = area.Pad(12, top)
	column := area.CutRight(size)
	if u.Button(column.CutTop(size), ui.Button{Icon: ui.IconPause, Name: "Pause"}) {
		g.session.Pause()
	}
	column.CutTop(ui.Gap)
	if u.Button(column.CutTop(size), ui.Button{Icon: ui.IconSliders, Name: "Tune"}) {
		g.tuner.open = true
		g.session.Pause()
	}
}
