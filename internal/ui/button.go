package ui

import "cmp"

// Button describes a push button. Its text grows with its height.
type Button struct {
	Label    string
	Icon     Icon
	Name     string // if not the label; needed where there is only an icon
	Hint     string // faint text at the right, such as a shortcut
	Tip      string
	Primary  bool // the main action, and where a menu's focus starts
	Flat     bool // no plate until hovered: for toolbars and rows
	Left     bool // the label starts at the left
	Selected bool
	Disabled bool
}

// textSize is the size of text that suits a control as tall as r.
func (u *UI) textSize(r Rect) float64 {
	if r.H >= u.Target(BigRow-6)-0.5 {
		return Large
	}
	return Body
}

// ButtonWidth is the width that b needs at the height of a [Row].
func (u *UI) ButtonWidth(b Button) float64 {
	if b.Label == "" {
		return u.Target(Row)
	}
	width := u.TextWidth(b.Label, Style{Weight: Bold}) + 2*Gap + 4
	if b.Icon != 0 {
		width += Body + Gap
	}
	if b.Hint != "" {
		width += u.TextWidth(b.Hint, Style{Size: Small}) + Gap
	}
	return u.Target(width)
}

// Button reports whether the button was pressed.
func (u *UI) Button(r Rect, b Button) bool {
	name := cmp.Or(b.Name, b.Label)
	var c control
	if !b.Disabled {
		c = u.control(r, name, b.Label, b.Tip)
		if b.Primary && u.focus.open {
			u.focus.fallback = c.id
		}
	} else if u.Patch(r, name).Hovered {
		u.Tooltip(r, b.Tip)
	}

	face, style := b.look(c)
	style.Size = u.textSize(r)
	u.Fill(r, Corner, face)
	u.focusRing(r, c)
	if b.Label == "" {
		if b.Icon != 0 {
			u.Icon(r.Centre(), style.Size+3, b.Icon, style.Colour)
		}
		return c.activated
	}
	width, icon := u.TextWidth(b.Label, style), 0.0
	if b.Icon != 0 {
		icon = style.Size + Gap
	}
	inner := r.Pad(min(r.H*0.3, 14, max(2, (r.W-width-icon)/2)), 0)
	if b.Hint != "" {
		hint := Style{Size: style.Size - 2, Colour: style.Colour.Alpha(0.6), Align: Right}
		u.line(inner.CutRight(u.TextWidth(b.Hint, hint)), b.Hint, hint)
	}
	if !b.Left && b.Hint == "" {
		inner.CutLeft(max(0, inner.W-width-icon) / 2)
	}
	if b.Icon != 0 {
		u.Icon(inner.CutLeft(icon).Moved(-3, 0).Centre(), style.Size+2, b.Icon, style.Colour)
	}
	u.line(inner, b.Label, style)
	return c.activated
}

func (b Button) look(c control) (Colour, Style) {
	face, style := Raised, Style{Colour: Ink}
	switch {
	case b.Disabled:
		face, style.Colour = Raised.Alpha(0.45), Faint
	case b.Primary:
		face, style = Accent, Style{Colour: Backdrop, Weight: Bold}
	case b.Selected:
		face = Raised.Mix(Info, 0.28)
	}
	switch {
	case c.Held && c.Hovered:
		face = face.Mix(Backdrop, 0.25)
	case c.Hovered || c.focused:
		face = face.Mix(Ink, 0.1)
	case b.Flat && !b.Selected:
		face = 0
	}
	return face, style
}

// Toggle shows a label and a switch, and reports whether the user flipped *on.
func (u *UI) Toggle(r Rect, label string, on *bool) bool { return u.toggle(r, label, label, on) }

// Switch is a [UI.Toggle] with a name in place of its label.
func (u *UI) Switch(r Rect, name string, on *bool) bool { return u.toggle(r, name, "", on) }

func (u *UI) toggle(r Rect, name, label string, on *bool) bool {
	state, track, knob := "off", Border, Muted
	if *on {
		state, track, knob = "on", Good.Mix(Surface, 0.25), Ink
	}
	c := u.control(r, name, state, "")
	if c.focused || c.Hovered && !u.focus.open {
		u.Fill(r, Corner, Raised)
	}
	u.focusRing(r, c)
	height := u.textSize(r) + 3
	inner := r.Pad(Gap, 0)
	pill := inner.CutRight(height*1.8).Centred(height*1.8, height)
	u.line(inner, label, Style{Size: u.textSize(r)})
	u.Fill(pill, height/2, track)
	end := pill.CutLeft
	if *on {
		end = pill.CutRight
	}
	u.Dot(end(height).Centre(), height/2-2, knob)
	*on = *on != c.activated
	return c.activated
}

// Choice shows options[chosen] between arrows and returns the option now chosen.
// The arrows, or left and right, step through the options; a press lists them all.
func (u *UI) Choice(r Rect, name string, options []string, chosen int) int {
	c := u.control(r, name, options[chosen], "")
	face, _ := Button{}.look(c)
	u.Fill(r, Corner, face)
	u.focusRing(r, c)
	inner, step := r, int(u.sideways(c))
	less, more := inner.CutLeft(u.Target(r.H)), inner.CutRight(u.Target(r.H))
	u.Icon(less.Centre(), Large, IconLeft, Muted)
	u.Icon(more.Centre(), Large, IconRight, Muted)
	u.line(inner, options[chosen], Style{Size: u.textSize(r), Align: Centre})
	switch {
	case c.Clicked && less.Contains(c.At):
		step = -1
	case c.Clicked && more.Contains(c.At):
		step = 1
	case c.activated:
		items := make([]Item, len(options))
		for i, option := range options {
			items[i] = Item{Label: option, Selected: i == chosen, Do: func() { u.overlays.picked = pick{c.id, i} }}
		}
		u.Menu(r, items...)
	}
	if picked := u.overlays.picked; picked.by == c.id {
		chosen, u.overlays.picked = picked.option, pick{}
	}
	return (chosen + step + len(options)) % len(options)
}
