package input

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/ui"
)

// A Move is some buttons, as one sort of game reads them.
type Move struct {
	Buttons components.Buttons
	InDish  bool
}

// moves are the words that a sign may have in braces, with what a touch screen calls each.
var moves = map[string]struct {
	Move
	touch string
}{
	"jump":   {Move{components.Jump, false}, "Jump"},
	"flip":   {Move{components.Flip, false}, "Flip"},
	"sprint": {Move{components.Sprint, false}, "Sprint"},
	"duck":   {Move{components.Duck, false}, "Slide"},
	"slide":  {Move{components.Duck, false}, "Slide"},
	"dive":   {Move{components.Duck, false}, "Slide"},
	"dash":   {Move{components.Dash, true}, "Dash"},
	"move":   {Move{steering, true}, "Drag"},
	"swim":   {Move{steering, true}, "Drag"},
	"steer":  {Move{steering, true}, "Drag"},
	"up":     {Move{components.Up, true}, "Drag ↑"},
	"down":   {Move{components.Down, true}, "Drag ↓"},
	"left":   {Move{components.Left, true}, "Drag ←"},
	"right":  {Move{components.Right, true}, "Drag →"},
}

// A Cap is the picture of a key, or of part of a gamepad, and the buttons that it works.
type Cap struct {
	Label   string
	Buttons components.Buttons
}

// KeysOf names what the players press for a word such as "jump", on the devices that they are using.
// It returns nil for any other word.
func (d *Devices) KeysOf(word string) (labels []string) {
	move, known := moves[strings.ToLower(word)]
	shared := d.people > 1
	switch {
	case !known:
		return nil
	case d.touching && !shared:
		return []string{move.touch}
	}
	for seat := range max(1, d.people) {
		for _, c := range d.Caps(move.Move, seat, shared) {
			labels = append(labels, c.Label)
		}
	}
	return slices.Compact(labels)
}

// Caps shows how a seat makes a move with its keys or its gamepad.
func (d *Devices) Caps(m Move, seat int, shared bool) (caps []Cap) {
	onPad := d.UsesPad(seat)
	if onPad && m.Buttons.Has(steering) {
		return []Cap{{"Stick", m.Buttons}}
	}
	for _, a := range d.Bindings {
		if a.OnPad == onPad && a.InDish == m.InDish && m.Buttons.Has(a.Button) && a.Seat == 0 {
			caps = append(caps, Cap{d.firstLabel(a, seat, shared), a.Button})
		}
	}
	return caps
}

// KeylessCaps shows a control by what it does, for someone who watches a replay with no keyboard.
func KeylessCaps(control games.Control) []Cap {
	if control.Buttons.Has(steering) {
		return []Cap{{"↑", components.Up}, {"←", components.Left}, {"↓", components.Down}, {"→", components.Right}}
	}
	verb, _, _ := strings.Cut(control.Does, " ")
	return []Cap{{verb, control.Buttons}}
}

// firstLabel names a seat's first binding for the same move as the first seat's action. One person alone has both
// seats' keys, and is shown those that two hands would take: the second seat's to steer, and the first's for the rest.
func (d *Devices) firstLabel(like Action, seat int, shared bool) string {
	var seats [components.Seats][]Binding
	for _, a := range d.Bindings {
		if a.OnPad == like.OnPad && a.InDish == like.InDish && a.Button == like.Button {
			seats[a.Seat] = a.Bound
		}
	}
	bound := slices.Concat(seats[0], seats[1])
	switch {
	case shared:
		bound = seats[seat]
	case like.OnPad:
		bound = seats[0]
	case like.Button.Has(steering):
		bound = slices.Concat(seats[1], seats[0])
	}
	switch {
	case len(bound) > 0:
		return d.Label(bound[0], seat)
	case like.ByStick():
		return "Stick"
	}
	return "Not set"
}

// Label is what is printed on a key, or on a button of a seat's gamepad. A pad with no standard layout has numbers.
func (d *Devices) Label(b Binding, seat int) string {
	if !b.OnPad {
		return ui.KeyLabel(b.Key)
	}
	p := d.padOf(seat)
	if p == nil && len(d.pads) > 0 {
		p = &d.pads[0]
	}
	if p != nil && p.Raw() {
		return fmt.Sprint("Button ", int(b.Button)+1)
	}
	return b.String()
}
