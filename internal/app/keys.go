package app

import (
	"cmp"
	"fmt"
	"strings"

	"tunecade/internal/files/store"
	"tunecade/internal/input"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// Measures of the page of keys.
const (
	keyGroupWidth   = 224.0 // the least
	keyGroupGap     = 24.0
	keyGroupHeading = 28.0
	keyLabelWidth   = 56.0
)

// keysPage binds the moves to keys, or to a gamepad's buttons.
type keysPage struct {
	services *viewport.Services
	devices  *input.Devices
	onPad    bool // the tab that is shown
}

// keyGroup is the actions under one heading.
type keyGroup struct {
	title   string
	actions []input.Action
}

func (p settings) showKeys(u *ui.UI) {
	devices := &p.services.Devices
	k := &keysPage{p.services, devices, devices.UsesPad(0)}
	height := 520.0
	if keyColumns(cardWidth(u.Screen(), u.Screen().W)) == 1 {
		height = u.Screen().H
	}
	page(u, "Keys", 820, height, func(body, footer ui.Rect) bool {
		k.frame(u, body, footer)
		return false
	})
}

func (k *keysPage) frame(u *ui.UI, body, footer ui.Rect) {
	const tabsWidth, resetWidth = 280, 140
	reset := footer.CutLeft(min(resetWidth, footer.W))
	if u.Screen().H < tallFrom && footer.W > tabsWidth {
		k.tabs(u, footer.Centred(tabsWidth, footer.H))
	} else {
		k.tabs(u, cutRow(&body))
	}
	warning, colour := k.warning()
	style := ui.Style{Size: noteStyle.Size, Colour: colour}
	height := u.ParagraphHeight(body.W, warning, style)
	if keyColumns(body.W) == 1 { // or the focus would find the footer nearer than the next group
		height = max(height, keyGroupHeading)
	}
	u.Paragraph(body.CutBottom(height), warning, style)
	body.CutBottom(ui.Gap / 2)
	k.list(u, body)
	if u.Button(reset, ui.Button{Label: "Reset " + k.noun() + "s"}) {
		onPad := k.onPad
		k.services.ChangeSettings(func(s *store.Settings) { input.Reset(s.Keys, onPad) })
	}
}

func (k *keysPage) noun() string {
	if k.onPad {
		return "button"
	}
	return "key"
}

func (k *keysPage) tabs(u *ui.UI, r ui.Rect) {
	if u.Button(r.Column(0, 2, ui.Gap), ui.Button{Label: "Keyboard", Selected: !k.onPad}) {
		k.onPad = false
	}
	if u.Button(r.Column(1, 2, ui.Gap), ui.Button{Label: "Gamepad", Selected: k.onPad}) {
		k.onPad = true
	}
}

// groups are the runner's actions, and each seat's in a dish.
func (k *keysPage) groups() []keyGroup {
	groups := []keyGroup{{title: "Infinity Run"}, {title: "Cells: player 1"}, {title: "Cells: player 2"}}
	for _, action := range k.devices.Bindings {
		group := &groups[0]
		if action.InDish {
			group = &groups[1+action.Seat]
		}
		if action.OnPad == k.onPad {
			group.actions = append(group.actions, action)
		}
	}
	return groups
}

// keyColumns is 3 if the groups fit side by side, and else 1.
func keyColumns(width float64) int {
	if width >= 3*keyGroupWidth+2*keyGroupGap {
		return 3
	}
	return 1
}

// list scrolls a note and the groups. The note is first, since a pad scrolls only as far as the last slot.
func (k *keysPage) list(u *ui.UI, r ui.Rect) {
	const ring, bar = 4, 10 // room for the focus ring, and for the scroll bar
	note, groups, columns := k.note(), k.groups(), keyColumns(r.W)
	noteHeight := u.ParagraphHeight(r.W-bar, note, noteStyle) + 2*ui.Gap
	tops, height := make([]float64, len(groups)), 0.0
	for i, group := range groups {
		if columns == 1 {
			tops[i] = height
		}
		height = max(height, tops[i]+keyGroupHeading+menuRow*float64(len(group.actions)))
	}
	u.Scroll(r.Pad(-ring, 0), "Key list", noteHeight+height, func(content ui.Rect) {
		content = content.Pad(ring, 0)
		u.Paragraph(content.CutTop(noteHeight).Moved(0, ui.Gap), note, noteStyle)
		for i, group := range groups {
			column := content.Column(i%columns, columns, keyGroupGap).Moved(0, tops[i])
			u.Text(column.CutTop(keyGroupHeading), group.title, ui.Style{Size: 15, Weight: ui.Bold, Colour: ui.Accent})
			for _, action := range group.actions {
				k.row(u, cutRow(&column), action)
			}
		}
	})
}

func (k *keysPage) note() string {
	note := "Alone in a cell game, you have both players' keys."
	if k.onPad {
		note = "The stick and the cross always steer, sprint and slide."
	}
	if key := k.devices.Hint(input.Clear); key != "" {
		note += " " + key + " clears the chosen " + k.noun() + "."
	}
	return note
}

func (k *keysPage) row(u *ui.UI, r ui.Rect, action input.Action) {
	move := action.Label[strings.LastIndex(action.Label, " ")+1:] // the heading names the player
	u.Text(r.CutLeft(keyLabelWidth), ui.Capital(move), ui.Style{Size: 15})
	for slot := range input.Slots {
		at := r.Column(slot, input.Slots, rowGap)
		button := ui.Button{Name: fmt.Sprintf("%s, %s %d", action.Label, k.noun(), slot+1), Icon: ui.IconPlus, Flat: true}
		filled, clashes := slot < len(action.Bound), false
		if filled {
			button.Label, button.Icon, button.Flat = k.devices.Label(action.Bound[slot], action.Seat), 0, false
			_, clashes = k.devices.Bindings.Clash(action, action.Bound[slot])
		} else {
			u.Outline(at, ui.Corner, 1, ui.Border)
		}
		if u.Button(at, button) {
			k.capture(u, action, slot)
		}
		if filled && u.Focused() == button.Name && k.devices.Pressed(u, input.Clear) {
			k.bind(action, slot)
		}
		if clashes {
			u.Outline(at, ui.Corner, 1.5, ui.Bad)
		}
	}
}

// bind fills a slot or, with no binding, clears it.
func (k *keysPage) bind(action input.Action, slot int, binding ...input.Binding) {
	k.services.ChangeSettings(func(s *store.Settings) { input.Bind(s.Keys, action.Name, slot, binding...) })
}

// warning tells of the first clash, or else of a move that cannot be made, or else of the shortcuts that have given way.
func (k *keysPage) warning() (string, ui.Colour) {
	unbound := ""
	for _, group := range k.groups() {
		for _, action := range group.actions {
			for _, binding := range action.Bound {
				if other, clashes := k.devices.Bindings.Clash(action, binding); clashes {
					label := k.devices.Label(binding, action.Seat)
					return fmt.Sprintf("%s is the %s for both “%s” and “%s”.", label, k.noun(), action.Label, other.Label), ui.Bad
				}
			}
			if len(action.Bound) == 0 && !action.ByStick() {
				unbound = cmp.Or(unbound, fmt.Sprintf("“%s” has no %s.", action.Label, k.noun()))
			}
		}
	}
	switch {
	case unbound != "":
		return unbound, ui.Accent
	case k.onPad || k.devices.Touching():
		return "", 0
	}
	return k.shortcuts() + " F1 tunes, and F11 fills the screen.", ui.Muted
}

// shortcuts names the keys that pause, restart and mute: in each sort of game, if those differ.
func (k *keysPage) shortcuts() string {
	in := func(actions input.Bindings) string {
		key := func(s input.Shortcut) string { return cmp.Or(actions.KeyOf(s), "the pause menu") }
		return fmt.Sprintf("%s pauses, %s restarts and %s mutes.", key(input.Pause), key(input.Restart), key(input.Mute))
	}
	groups := k.groups()
	running, swimming := in(groups[0].actions), in(append(groups[1].actions, groups[2].actions...))
	if running == swimming {
		return running
	}
	return "In Infinity Run, " + running + " In the cell games, " + swimming
}

// capture waits for the key or the button to put in a slot.
func (k *keysPage) capture(u *ui.UI, action input.Action, slot int) {
	refusal := ""
	u.Dialog(func() bool {
		for _, pressed := range input.JustPressed(u, action.OnPad) {
			if !pressed.Reserved() {
				k.bind(action, slot, pressed)
				return true
			}
			refusal = k.devices.Label(pressed, action.Seat) + " is taken by the program; choose another"
		}
		note := refusal
		if key := k.devices.Hint(input.Cancel); key != "" {
			note = cmp.Or(note, key+" leaves it as it is")
		}
		if action.OnPad && len(u.Pads()) == 0 {
			note = "No gamepad has been found. Plug one in"
		}
		title, titleStyle := "Press a "+k.noun()+" for “"+action.Label+"”", ui.Style{Size: 19, Weight: ui.Bold, Align: ui.Centre}
		width := cardWidth(u.Screen(), 380)
		titleHeight := u.ParagraphHeight(width, title, titleStyle)
		body := card(u, u.Screen(), width, titleHeight+40+ui.Fingertip)
		u.Paragraph(body.CutTop(titleHeight), title, titleStyle)
		u.Text(body.CutTop(30), note, ui.Style{Size: noteStyle.Size, Colour: ui.Muted, Align: ui.Centre})
		row := body.CutBottom(ui.Fingertip)
		done := u.Button(row.Column(0, 2, ui.Gap), ui.Button{Label: "Cancel"}) || u.Back() || k.devices.Pressed(u, input.Cancel)
		if u.Button(row.Column(1, 2, ui.Gap), ui.Button{Label: "Clear", Disabled: slot >= len(action.Bound)}) {
			k.bind(action, slot)
			return true
		}
		return done
	})
}
