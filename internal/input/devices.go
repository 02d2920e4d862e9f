package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// Devices is the keyboard, the gamepads and the touch screen. It is the [sim.Controller] of every seat that a person has.
type Devices struct {
	Bindings  Bindings
	Unplugged bool // a gamepad went on this frame
	Touch     Touch

	pads  []pad
	seats [components.Seats]latch
}

// Read takes in which of the used buttons are pressed on this frame.
// Unless two people are playing, every key and pad serves every seat.
func (d *Devices) Read(u *ui.UI, used components.Buttons, people int) {
	var held, pressed sim.Inputs
	add := func(owner int, down, fresh components.Buttons) {
		for seat := range held {
			if ebiten.IsFocused() && (seat == owner || people < 2) {
				held[seat] |= down
				pressed[seat] |= fresh
			}
		}
	}
	shortcut := u.Mods()&ui.Ctrl != 0 && !d.Bindings.Uses("Ctrl") && !d.Bindings.Uses("R Ctrl") // Ctrl+S is no slide
	for _, a := range d.Bindings {
		for _, k := range a.Keys {
			switch {
			case shortcut:
			case u.Pressed(k):
				add(a.Seat, a.Button, a.Button)
			case u.Held(k):
				add(a.Seat, a.Button, 0)
			}
		}
	}
	for _, p := range d.pads {
		add(p.seat, p.held, p.pressed)
	}
	add(0, d.Touch.held, d.Touch.pressed)
	for seat := range d.seats {
		d.seats[seat].see(held[seat]&used, pressed[seat]&used)
	}
}

// Buttons implements [sim.Controller]. A tap since the previous tick counts, once.
func (d *Devices) Buttons(_ *sim.World, seat int) components.Buttons { return d.seats[seat].take() }

// DropTaps forgets presses that no tick has seen.
func (d *Devices) DropTaps() { d.ignore(0) }

// Swallow keeps the press that worked a menu out of the game.
func (d *Devices) Swallow() { d.ignore(components.Jump | components.Flip | components.Duck) }

func (d *Devices) ignore(buttons components.Buttons) {
	for seat := range d.seats {
		d.seats[seat].ignore(buttons)
	}
}
