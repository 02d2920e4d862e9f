package ui

import "tunecade/internal/livefile"

// UndoKeys undoes on Ctrl+Z, and redoes on Ctrl+Y or Ctrl+Shift+Z.
func UndoKeys(u *UI, h *livefile.History) {
	switch {
	case u.Shortcut(Ctrl, 'z'):
		h.Undo()
	case u.Shortcut(Ctrl, 'y') || u.Shortcut(Ctrl|Shift, 'z'):
		h.Redo()
	}
}

// UndoButtons cuts an undo and a redo button off the right of row.
func UndoButtons(u *UI, row *Rect, h *livefile.History) {
	button := func(icon Icon, name, step, key string) bool {
		b := Button{Icon: icon, Name: name, Flat: true, Disabled: step == ""}
		if step != "" {
			b.Tip = u.WithKey(name+" "+step, key)
		}
		return u.Button(row.CutRight(u.Target(Row+2)).Pad(1, 0), b)
	}
	if button(IconRedo, "Redo", h.RedoLabel(), "Ctrl+Y") {
		h.Redo()
	}
	if button(IconUndo, "Undo", h.UndoLabel(), "Ctrl+Z") {
		h.Undo()
	}
}
