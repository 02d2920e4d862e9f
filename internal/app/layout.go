package app

import "tunecade/internal/ui"

const (
	cardMargin = 22.0
	rowGap     = 6.0
	menuRow    = ui.Fingertip + rowGap // the height of a line of a menu, with the space around it
	tallFrom   = 500.0                 // the least height for a menu in one column: more than a phone has sideways
)

var (
	titleStyle = ui.Style{Size: 30, Weight: ui.Display, Align: ui.Centre}
	labelStyle = ui.Style{Size: ui.Large, Colour: ui.Muted}
	noteStyle  = ui.Style{Size: 14, Colour: ui.Muted}
)

// cutRow takes the next line of a menu off the top of r.
func cutRow(r *ui.Rect) ui.Rect { return r.CutTop(menuRow).Pad(0, rowGap/2) }

// cardWidth is the room inside a card that would like to be so wide.
func cardWidth(area ui.Rect, width float64) float64 { return min(width, area.W-60) }

// card shows a card in the middle of area, and returns the room inside it.
func card(u *ui.UI, area ui.Rect, width, height float64) ui.Rect {
	body := area.Centred(min(width, area.W-2*cardMargin), min(height, area.H-2*cardMargin))
	u.Card(body.Inset(-cardMargin))
	return body
}

// card is [card] over a game. On an upright phone it lies low, near the thumbs, and leaves what it can of the picture in view.
func (g *gameScreen) card(u *ui.UI, area ui.Rect, width, height float64) ui.Rect {
	if u.Upright() {
		area = area.CutBottom(max(height+2*(cardMargin+ui.Gap), area.Bottom()-g.viewport.Picture().Bottom()))
	}
	return card(u, area, width, height)
}

// page is a dialog with a title, and a Back button at the right of footer.
func page(u *ui.UI, title string, width, height float64, describe func(body, footer ui.Rect) (done bool)) {
	u.Dialog(func() bool {
		body := card(u, u.Screen().Inset(ui.Gap), width, height)
		u.Text(body.CutTop(46).Moved(0, -6), title, ui.Style{Size: 26, Weight: ui.Display})
		footer := body.CutBottom(ui.Fingertip)
		body.CutBottom(ui.Gap)
		back := footer.CutRight(min(110, footer.W/4))
		footer.CutRight(ui.Gap)
		done := describe(body, footer)
		return u.Button(back, ui.Button{Label: "Back"}) || u.Back() || done
	})
}
