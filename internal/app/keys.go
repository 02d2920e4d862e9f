package app

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tunecade/internal/files/store"
	"tunecade/internal/input"
	"tunecade/internal/ui"
)

func (p settings) showKeys(u *ui.UI) {
	const keyRow = 34
	page(u, "Keys", 700, 490, func(body, footer ui.Rect) bool {
		u.SetFluid(false) // it needs its width, and whoever has keys has no need of room for a finger
		clash := body.CutBottom(24)
		moves, steering := body.Column(0, 2, 36), body.Column(1, 2, 36)
		heading := ui.Style{Weight: ui.Bold, Colour: ui.Accent}
		u.Text(moves.CutTop(24), "Running", heading)
		u.Text(steering.CutTop(24), "Cells (alone, both sets work)", heading)
		warning := ""
		for _, action := range p.services.Devices.Bindings {
			column := &moves
			if action.InDish {
				column = &steering
			}
			warning = cmp.Or(p.keyRow(u, column.CutTop(keyRow).Pad(0, 3), action), warning)
		}
		moves.CutTop(20)
		u.Paragraph(moves, "Esc or P pauses, R restarts, M mutes, F1 tunes and F11 fills the screen.\n\n"+
			"On a gamepad, A jumps or dashes, X flips, B slides, the right trigger sprints and Start pauses.", noteStyle)
		u.Text(clash, warning, ui.Style{Size: 14, Colour: ui.Bad})
		if u.Button(footer.CutLeft(150), ui.Button{Label: "Reset keys"}) {
			p.services.ChangeSettings(func(s *store.Settings) { clear(s.Keys) })
		}
		return false
	})
}

// keyRow shows an action's keys, and returns a warning if one of them also does something else.
func (p settings) keyRow(u *ui.UI, r ui.Rect, action input.Action) (warning string) {
	u.Text(r.CutLeft(130), action.Label, ui.Style{Size: 15})
	for slot := range input.Slots {
		at := r.Column(slot, input.Slots, 6)
		button := ui.Button{Name: fmt.Sprintf("%s, key %d", action.Label, slot+1), Icon: ui.IconPlus, Flat: true}
		clash := false
		if slot < len(action.Keys) {
			var other input.Action
			button.Label, button.Icon, button.Flat = ui.KeyLabel(action.Keys[slot]), 0, false
			other, clash = p.services.Devices.Bindings.Clash(action, action.Keys[slot])
			if clash {
				warning = fmt.Sprintf("%s is the key for both “%s” and “%s”.", button.Label, other.Label, action.Label)
			}
		}
		if u.Button(at, button) {
			p.captureKey(u, action, slot)
		}
		if clash {
			u.Outline(at, ui.Corner, 1.5, ui.Bad)
		}
	}
	return warning
}

func (p settings) captureKey(u *ui.UI, action input.Action, slot int) {
	note := "Esc leaves it as it is"
	u.Dialog(func() bool {
		body := card(u, u.Screen(), 380, 116)
		u.Text(body.CutTop(36), "Press a key for “"+action.Label+"”", ui.Style{Size: 19, Weight: ui.Bold, Align: ui.Centre})
		u.Text(body.CutTop(30), note, ui.Style{Size: 14, Colour: ui.Muted, Align: ui.Centre})
		for _, k := range inpututil.AppendJustPressedKeys(nil) {
			if !input.Reserved(k) {
				p.services.ChangeSettings(func(s *store.Settings) { input.Bind(s.Keys, action.Name, slot, k) })
				return true
			}
			note = ui.KeyLabel(k) + " is taken by the program; choose another"
		}
		return u.Button(body.CutBottom(32).Centred(110, 32), ui.Button{Label: "Cancel"}) || u.Back()
	})
}
