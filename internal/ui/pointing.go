package ui

// Pointing reports whether the pointer is on the visible part of r, whichever widget there has it.
// During a drag the place that counts is where the press began.
func (u *UI) Pointing(r Rect) bool {
	at := u.pointer.At
	if u.pointer.Held {
		at = u.pointer.From
	}
	return !u.layers.covered && r.Intersect(u.clip).Contains(at)
}
