package panel

import (
	"fmt"

	"tunecade/internal/ui"
	"tunecade/tuning"
)

const helpHeight = 98.0

const howToTune = "Drag a slider while you play. Shift drags finely.\nClick a number to type it, or a curve to edit it.\n" +
	"B flips between the saved and the edited values."

// howToRewind is true only where there is a dock.
const howToRewind = "\nRewind, and a trail shows what a change would do."

// help describes the value that the pointer was last on or, until then, shows the introduction.
func (p *Panel) help(u *ui.UI, r ui.Rect, introduction string) {
	u.Fill(r, 0, ui.Sunken)
	u.Fill(r.CutTop(1), 0, ui.Border)
	r = r.Pad(margin+2, 6)
	if p.list.pointedAt == nil {
		u.Paragraph(r.Pad(0, 6), introduction, note)
		return
	}
	f := *p.list.pointedAt
	heading := r.CutTop(20)
	lead(u, &heading, f.Key, ui.Style{Weight: ui.Bold})
	u.Text(heading, f.Span(), ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Right})

	u.Text(r.CutBottom(16), p.origins(f), faintNote)
	effect := r.CutBottom(16)
	if icon, late := lateIcons[tuning.EffectOf(f)]; late {
		u.Icon(effect.CutLeft(15).Moved(-2, 0).Centre(), 11, icon, ui.Info)
	}
	u.Text(effect, "Takes effect "+tuning.EffectOf(f).Words(), ui.Style{Size: ui.Small, Colour: ui.Info})
	u.Clip(r, func() { u.Paragraph(r, f.Help, ui.Style{Size: 12}) })
}

// origins gives the value's saved setting, and its default where that is another.
func (p *Panel) origins(f tuning.Field) string {
	saved, usual := f.Format(p.Preset.Saved()), f.Format(p.defaults)
	if saved == usual {
		return "Saved: " + saved
	}
	return fmt.Sprintf("Saved: %s   Default: %s", saved, usual)
}
