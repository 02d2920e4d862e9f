package editor

import (
	"fmt"

	"tunecade/internal/editor/model"
	"tunecade/internal/ui"
)

// statusBar says what the mouse would do now, where it is, and the zoom.
func (s *levelScreen) statusBar(u *ui.UI, r ui.Rect) {
	u.Panel(r)
	u.Fill(r.CutTop(1), 0, ui.Border)
	r = r.Pad(ui.Gap, 3)
	in, out, fit := s.zoomCommands()
	button := func(width float64, b ui.Button, c command) {
		b.Name, b.Tip, b.Flat = c.label, fmt.Sprintf("%s (%s)", c.label, c.shortcut), true
		if u.Button(r.CutRight(width), b) {
			c.do()
		}
	}
	button(r.H, ui.Button{Icon: ui.IconPlus}, in)
	button(52, ui.Button{Label: fmt.Sprintf("%.0f%%", 100*s.camera.Zoom)}, fit)
	button(r.H, ui.Button{Icon: ui.IconMinus}, out)
	if place := r.CutRight(150); s.pointing {
		u.Text(place.Pad(ui.Gap, 0), s.backdrop.place(s.cursor.At), ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Right})
	}
	showHints(u, r, s.hints())
}

// showHints shows as many keys, each with what it does, as r has room for.
func showHints(u *ui.UI, r ui.Rect, hints [][2]string) {
	for _, hint := range hints {
		style := ui.Style{Size: ui.Small, Colour: ui.Muted}
		width := u.TextWidth(hint[1], style)
		if u.KeycapWidth(r.H-4, hint[0])+6+width > r.W {
			break
		}
		r.CutLeft(u.Keycap(r.Pad(0, 2), hint[0], false) + 6)
		u.Text(r.CutLeft(width+14), hint[1], style)
	}
}

// hints pairs keys with what they do, the most useful first.
func (s *levelScreen) hints() [][2]string {
	switch ws := s.workspace; {
	case ws.Dragging():
		return [][2]string{{"Ctrl", "no snapping"}, {"Esc", "cancel"}}
	case s.sheet != nil:
		return [][2]string{{"Click", "edit there"}, {"P", "play from the cursor"}, {"Esc", "back"}}
	case ws.Tool != nil && ws.Stroke == model.Trail:
		return [][2]string{{"Click", either(ws.Trail.Along == 0, "one spark", "the whole flight")}, {"Drag", "a trail"}, {"7", "line, jump, flip or fall"}, {"Esc", "back to selecting"}}
	case s.brushing():
		return [][2]string{{"Drag", either(ws.Stroke == model.Erase, "erase cells", "scatter cells")}, {"Shift", "erase"}, {"[ ]", "size"}, {"Esc", "back to selecting"}}
	case ws.Tool != nil:
		return [][2]string{{"Click", "place"}, {"Drag", "place and size"}, {"Esc", "back to selecting"}, {"Ctrl", "no snapping"}}
	case len(ws.Selection()) > 0:
		return [][2]string{{"P", "play from the cursor"}, {"Arrows", "nudge"}, {"F", "flip"}, {"Ctrl+D", "duplicate"}, {"Delete", "delete"}, {"Shift", "select more"}}
	}
	return [][2]string{{"P", "play from the cursor"}, {"Drag", "select"}, {"Right drag", "pan"}, {"Wheel", "zoom"}}
}
