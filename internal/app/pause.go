package app

import (
	"tunecade/internal/input"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

func (g *gameScreen) pauseMenu(u *ui.UI, area ui.Rect) {
	if u.DialogOpen() {
		return
	}
	u.Fill(area, 0, ui.Veil)
	g.viewport.ShowControls(u, area)
	hint, hintStyle := viewport.Hint(g.choice.level.level), ui.Style{Size: 15, Colour: ui.Accent, Align: ui.Centre}
	width, rows, twoColumns := 280.0, 5+g.share.buttons(), area.H < tallFrom
	if twoColumns {
		width, rows = 2*width, 3
	}
	width = cardWidth(area, width)
	hintHeight := min(u.ParagraphHeight(width, hint, hintStyle), 3*hintStyle.LineHeight())
	body := g.card(u, area, width, float64(rows)*menuRow+52+hintHeight)
	u.Text(body.CutTop(44), "Paused", titleStyle)
	words := body.CutTop(hintHeight)
	u.Clip(words, func() { u.Paragraph(words, hint, hintStyle) })
	body.CutTop(ui.Gap)
	second := body.Column(1, 2, ui.Gap)
	if twoColumns {
		body = body.Column(0, 2, ui.Gap)
	}
	key := g.services.Devices.Hint
	u.Navigable(func() {
		if u.Button(cutRow(&body), ui.Button{Label: "Resume", Hint: key(input.Pause), Left: true, Primary: true}) {
			g.resume()
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Restart", Hint: key(input.Restart), Left: true}) {
			g.retry(false)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Tune", Hint: key(input.Tune), Left: true}) {
			g.tuner.open = true
		}
		if twoColumns {
			body = second
		}
		if g.share.page != nil {
			row := cutRow(&body)
			if g.share.editable() {
				g.share.editButton(u, row.CutRight((row.W-ui.Gap)/2), true)
				row.CutRight(ui.Gap)
			}
			g.share.button(u, row, true)
		}
		if u.Button(cutRow(&body), ui.Button{Label: "Settings", Left: true}) {
			settings{g.services}.show(u)
		}
		last := cutRow(&body)
		g.levelsButton(u, &last, (last.W-ui.Gap)/2, true)
		if u.Button(last, ui.Button{Label: "Menu", Left: true}) {
			g.toMenu(u)
		}
	})
}

// touchButton is the width and height of each of the [gameScreen.touchButtons].
const touchButton = 46

// sideBarsFrom is the least width at which a phone has room for them beside the picture.
const sideBarsFrom = 760

// touchButtons stand in for Esc and F1: at the right edge under the record or, on a narrow screen, in the corner that the HUD has left.
func (g *gameScreen) touchButtons(u *ui.UI, area ui.Rect) {
	const step = touchButton + ui.Gap
	room := g.viewport.UnderHUD()
	pause := ui.Rect{X: room.Right() - touchButton, Y: room.Y + ui.Gap, W: touchButton, H: touchButton}
	tune := pause.Moved(0, step)
	if g.viewport.Corner > 0 {
		pause.Y = area.Y + ui.Margin
		tune = pause.Moved(-step, 0)
	}
	if u.Button(pause, ui.Button{Icon: ui.IconPause, Name: "Pause"}) {
		g.session.Pause()
	}
	if u.Button(tune, ui.Button{Icon: ui.IconSliders, Name: "Tune"}) {
		g.tuner.open = true
		g.session.Pause()
	}
}
