package app

import (
	"fmt"
	"strings"

	"tunecade/internal/ui"
)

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

// invitation says what a link holds. Its game waits, since the page may have loaded out of sight.
func (g *gameScreen) invitation(u *ui.UI, area ui.Rect) {
	const mostChanges, lineHeight = 5, 22.0
	s, values := g.session, g.session.Values()
	changes := values.Tuning().Changes(values.Saved())
	if len(changes) > mostChanges {
		changes = append(changes[:mostChanges-1], fmt.Sprintf("and %d more", len(changes)-mostChanges+1))
	}
	u.Fill(area, 0, ui.Veil.Alpha(0.6))
	body := card(u, area, 400, 112+float64(len(changes))*lineHeight+2*menuRow)
	u.Text(body.CutTop(22), "A game has been shared with you", ui.Style{Size: 14, Colour: ui.Muted, Align: ui.Centre})
	u.Text(body.CutTop(48), s.Game().Title, titleStyle)
	facts := fmt.Sprintf("%s   ·   %s   ·   Seed %d", ui.Capital(values.Entry().Name), g.choice.level.title(), s.Spec().Seed)
	u.Text(body.CutTop(28), facts, ui.Style{Size: 15, Align: ui.Centre})
	for _, change := range changes {
		u.Text(body.CutTop(lineHeight), strings.Replace(change, "=", " = ", 1), ui.Style{Size: 15, Colour: ui.Accent, Align: ui.Centre})
	}
	body.CutTop(14)
	u.Navigable(func() {
		if u.Button(cutRow(&body), ui.Button{Label: "Play", Icon: ui.IconPlay, Primary: true}) {
			g.resume()
		}
		row := cutRow(&body)
		if u.Button(row.Column(0, 2, ui.Gap), ui.Button{Label: "Tune"}) {
			g.tuner.open = true
		}
		if u.Button(row.Column(1, 2, ui.Gap), ui.Button{Label: "Menu"}) {
			g.toMenu(u)
		}
	})
}
