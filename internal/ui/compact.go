package ui

import "cmp"

// leastText is the smallest size of text on a compact screen. A style that asks for less gets this.
const leastText = 12.0

// Compact reports whether the screen is a phone's or a tablet's, or a window as small as a phone. Nothing is then
// shrunk, so it must be laid out for its size. No text is under 12 units, and every control takes the
// pointer within a [Fingertip] each way, however small it is drawn: leave that much from one to the next.
func (u *UI) Compact() bool { return u.compact }

// Upright reports whether the screen is compact, and taller than it is wide.
func (u *UI) Upright() bool { return u.compact && u.screen.H > u.screen.W }

// Target is the room for a control that would otherwise have the given height or width.
func (u *UI) Target(length float64) float64 {
	if u.compact {
		return max(length, Fingertip)
	}
	return length
}

// CutRow cuts a [UI.Target] off the top of r for a row of a dense panel, and returns the part in which to draw its controls.
func (u *UI) CutRow(r *Rect, height float64) Rect {
	const between = 6
	row := r.CutTop(u.Target(height))
	if u.compact {
		return row.Pad(0, between/2)
	}
	return row
}

// reach is where a control that is drawn in r takes the pointer.
func (u *UI) reach(r Rect) Rect { return r.Centred(u.Target(r.W), u.Target(r.H)) }

// squeezed is style at a size that is up to a quarter smaller, as far as s needs that to fit in width.
func (u *UI) squeezed(s string, width float64, style Style) Style {
	least := max(leastText, 0.75*style.Size)
	style.Size = cmp.Or(style.Size, Body)
	for style.Size-1 >= least && u.TextWidth(s, style) > width+0.5 {
		style.Size--
	}
	return style
}

// Legible is a size of text, raised if a small window would shrink it to less than can be read.
func (u *UI) Legible(size float64) float64 { return max(size, Body*u.device/u.scale) }

// PressBack does on this frame what Esc does to a menu or a dialog. It is for a Back button that is not a key.
func (u *UI) PressBack() { u.focus.back, u.box.escaped = true, true }
