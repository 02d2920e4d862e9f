package ui

// control is what every widget has in common.
type control struct {
	Pointer
	id        id
	focused   bool
	activated bool // clicked, or pressed from the keyboard or a pad
}

func (u *UI) control(r Rect, name, shown, tip string) control {
	c, f := control{id: u.identify(name)}, &u.focus
	c.Pointer = u.target(r, c.id)
	if f.open {
		f.stops = append(f.stops, region{id: c.id, rect: r})
		if f.fallback == (id{}) {
			f.fallback = c.id
		}
		if c.Pressed || c.Hovered && c.Delta != (Point{}) {
			f.on = c.id
		}
		c.focused = f.on == c.id
		if c.focused && f.moved {
			u.reveal = r
		}
	}
	c.activated = c.Clicked || c.focused && f.accept
	if c.activated {
		f.accept = false
	}
	if c.Hovered {
		u.Tooltip(r, tip)
	}
	u.report(r, name, shown, c.focused)
	return c
}

// sideways is -1 or 1 when left or right is pushed at a focused control, which keeps those keys.
func (u *UI) sideways(c control) float64 {
	if !c.focused {
		return 0
	}
	u.focus.sideways = true
	return u.focus.step.X
}

func (u *UI) focusRing(r Rect, c control) {
	if c.focused && !u.pointer.touch {
		u.Outline(r.Inset(-2), Corner+2, 2, Ink)
	}
}

// Focused is the name of the control that has the focus.
func (u *UI) Focused() string { return u.focus.on.name }
