package panel

import (
	"fmt"

	"tunecade/internal/ui"
	"tunecade/livetune"
)

// The heights of the help under the side, and in the list of a sheet.
const helpHeight, sheetHelpHeight = 98.0, 116.0

const howToTune = "Drag a slider while you play. Shift drags finely.\nClick a number to type it, or a curve to edit it.\n" +
	"B flips between the saved and the edited values.\n"

// help describes the value that the pointer was last on or, until then, shows the introduction.
func (p *Panel[T]) help(u *UI, r Rect) {
	r = helpPane(u, r)
	if p.list.pointedAt == nil {
		u.Paragraph(r.Pad(0, 6), howToTune+p.Introduction, ui.Note)
		return
	}
	p.explain(u, r, *p.list.pointedAt)
}

// helpPane paints r, and returns the room for words on it.
func helpPane(u *UI, r Rect) Rect {
	u.Fill(r, 0, ui.Sunken)
	u.Fill(r.CutTop(1), 0, ui.Border)
	return r.Pad(ui.Margin+2, 6)
}

func (p *Panel[T]) explain(u *UI, r Rect, f livetune.Field[T]) {
	heading := r.CutTop(20)
	u.Lead(&heading, f.Key, Style{Weight: ui.Bold})
	u.Text(heading, f.Limits(), Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Right})

	foot := r.CutBottom(16)
	p.influence(f).showNote(u, &foot)
	u.Text(foot, p.origins(f), ui.FaintNote)
	if icon, remark := p.remark(f); remark != "" {
		row := r.CutBottom(16)
		if icon != 0 {
			u.Icon(row.CutLeft(15).Moved(-2, 0).Centre(), 11, icon, ui.Info)
		}
		u.Text(row, remark, Style{Size: ui.Small, Colour: ui.Info})
	}
	u.Clip(r, func() { u.Paragraph(r, f.Help, Style{Size: 12}) })
}

func (p *Panel[T]) remark(f livetune.Field[T]) (Icon, string) {
	if p.Remark == nil {
		return 0, ""
	}
	return p.Remark(f)
}

// origins gives the value's saved setting, and its default where that is another.
func (p *Panel[T]) origins(f livetune.Field[T]) string {
	saved, usual := f.Format(p.Live.Saved()), f.Format(p.defaults)
	if saved == usual {
		return "Saved: " + saved
	}
	return fmt.Sprintf("Saved: %s   Default: %s", saved, usual)
}
