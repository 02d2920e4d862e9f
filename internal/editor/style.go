package editor

import "tunecade/internal/ui"

// The styles of secondary text.
var (
	muted   = ui.Style{Colour: ui.Muted}
	faint   = ui.Style{Size: ui.Small, Colour: ui.Faint}
	heading = ui.Style{Size: ui.Small, Weight: ui.Bold, Colour: ui.Muted}
)

// toolbar cuts a bar off the top of r, and returns the row for its controls.
func toolbar(u *ui.UI, r *ui.Rect) ui.Rect {
	bar := r.CutTop(ui.Row + 14)
	u.Panel(bar)
	u.Fill(bar.CutBottom(1), 0, ui.Border)
	return bar.Pad(ui.Gap, 6)
}
