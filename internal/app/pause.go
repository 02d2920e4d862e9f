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
	body := card(u, area, width, float64(rows)*menuRow+52+hintHeight)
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

// touchButtons stand in for Esc and F1, at the right edge under the record.
func (g *gameScreen) touchButtons(u *ui.UI, area ui.Rect) {
	const size = 52
	area.CutTop(ui.Gap)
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
