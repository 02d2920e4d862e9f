package panel

import (
	"tunecade/internal/ui"
	"tunecade/livetune"
)

// UndoKeys undoes on Ctrl+Z, and redoes on Ctrl+Y or Ctrl+Shift+Z.
func UndoKeys(u *ui.UI, h *livetune.History) {
	switch {
	case u.Shortcut(ui.Ctrl, 'z'):
		h.Undo()
	case u.Shortcut(ui.Ctrl, 'y') || u.Shortcut(ui.Ctrl|ui.Shift, 'z'):
		h.Redo()
	}
}

// UndoButtons cuts an undo and a redo button off the right of row.
func UndoButtons(u *ui.UI, row *ui.Rect, h *livetune.History) {
	button := func(icon ui.Icon, name, step, key string) bool {
		b := ui.Button{Icon: icon, Name: name, Flat: true, Disabled: step == ""}
		if step != "" {
			b.Tip = name + " " + step + " (" + key + ")"
		}
		return u.Button(row.CutRight(ui.Row+2).Pad(1, 0), b)
	}
	if button(ui.IconRedo, "Redo", h.RedoLabel(), "Ctrl+Y") {
		h.Redo()
	}
	if button(ui.IconUndo, "Undo", h.UndoLabel(), "Ctrl+Z") {
		h.Undo()
	}
}
