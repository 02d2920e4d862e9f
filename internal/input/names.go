package input

import (
	"slices"
	"strings"

	"tunecade/components"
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
		if d.UsesPad(seat) {
			labels = append(labels, PadLabel(move.Buttons))
			continue
		}
		for _, a := range d.Bindings.For(move.Move, seat, shared) {
			labels = append(labels, ui.KeyLabel(a.Keys[0]))
		}
	}
	return slices.Compact(labels)
}

// For returns an action for each of a move's buttons. One person alone has both seats' keys,
// and is shown those that two hands would take: the second seat's to steer, and the first's for the rest.
func (b Bindings) For(m Move, seat int, shared bool) (actions []Action) {
	for _, a := range b {
		if !shared {
			seat = 0
		}
		if !shared && a.Button.Has(steering) {
			seat = 1
		}
		if a.InDish == m.InDish && m.Buttons.Has(a.Button) && a.Seat == seat {
			actions = append(actions, a)
		}
	}
	return actions
}
