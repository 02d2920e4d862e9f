package panel

import (
	"tunecade/internal/stage"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// hudHeight is the room that the game's readings take at the top of its picture.
const hudHeight = 60

// Overlay goes over the stage, after its frame: it picks the entity that is clicked, and says how the trail comes out.
func (p *Panel) Overlay(u *ui.UI, area ui.Rect) {
	s := p.Stage
	if pointer := u.Area(area, "Game"); pointer.Clicked {
		id, found := view.EntityAt(s.Run().Shown(), s.ToWorld(u, pointer.At))
		if s.View.Selected = id; found {
			p.tab = inspectTab
		}
	}
	p.ReturnButton(u, area)
	area = area.Inset(ui.Gap)
	if s.Record.Best.Counts() {
		area.CutTop(hudHeight) // the record is shown there
	}
	if trail, shown := p.trail(); shown {
		trailLegend(u, &area, trail)
	}
	if p.comparing() {
		row := area.CutTop(ui.Row+6).Pad(0, 3)
		stage.Caption(u, row.CutRight(200), "Saved values. B flips back", ui.Style{Colour: ui.Info})
	}
	u.PlaceNotices(area.Pad(0, 4))
}

// ReturnButton offers the way back from a bot's run, under the game's readings. [Panel.Overlay] includes it.
func (p *Panel) ReturnButton(u *ui.UI, area ui.Rect) {
	if !p.Stage.CanReturn() {
		return
	}
	b := ui.Button{Label: "Back to your run", Icon: ui.IconLeft, Primary: true, Tip: "It is as you left it"}
	area = area.Inset(margin)
	area.CutTop(hudHeight)
	row := area.CutTop(ui.Row + 4)
	if u.Button(row.CutLeft(u.ButtonWidth(b)), b) {
		p.Return()
	}
}
