package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// Devices is the keyboard, the gamepads and the touch screen. It is the [sim.Controller] of every seat that a person has.
type Devices struct {
	Bindings  Bindings
	Unplugged bool // a gamepad went on this frame
	Touch     Touch

	people   int      // in the game being played
	inPlay   Bindings // that game's moves
	read     bool     // a game has been played on this frame
	handsOff bool     // a key or a pad has been pressed since the screen was last touched
	touching bool     // the screen, rather than keys or a pad
	pads     []pad
	seats    [components.Seats]latch
}

// Read takes in which of a game's controls are pressed on this frame.
// Unless two people are playing, every key and pad serves every seat.
func (d *Devices) Read(u *ui.UI, controls []games.Control, people int) {
	var used components.Buttons
	for _, control := range controls {
		used |= control.Buttons
	}
	d.people, d.inPlay, d.read = people, d.inPlay[:0], true
	for _, a := range d.Bindings {
		if a.InDish == InDish(controls) && used.Has(a.Button) {
			d.inPlay = append(d.inPlay, a)
		}
	}
	var held, pressed sim.Inputs
	focused := ebiten.IsFocused()
	add := func(owner int, down, fresh components.Buttons) {
		for seat := range held {
			if focused && (seat == owner || people < 2) {
				held[seat] |= down
				pressed[seat] |= fresh
			}
		}
	}
	shortcut := u.Mods()&ui.Ctrl != 0 && !d.Takes("Ctrl") && !d.Takes("R Ctrl") // Ctrl+S is no slide
	for _, a := range d.inPlay {
		for _, k := range a.Bound {
			switch {
			case shortcut || a.OnPad:
			case u.Pressed(k.Key):
				add(a.Seat, a.Button, a.Button)
			case u.Held(k.Key):
				add(a.Seat, a.Button, 0)
			}
		}
	}
	for _, p := range d.pads {
		seat := p.seat
		if people < 2 {
			seat = 0
		}
		down := p.now.moves(d.inPlay, seat)
		add(seat, down, down&^p.before.moves(d.inPlay, seat))
	}
	add(0, d.Touch.held, d.Touch.pressed)
	for seat := range d.seats {
		d.seats[seat].see(held[seat]&used, pressed[seat]&used)
	}
}

// Touching reports whether the player is using the touch screen, and so may have no keys.
func (d *Devices) Touching() bool { return d.touching }

// InDish reports whether the controls are a cell game's. One button has different keys there and on a course.
func InDish(controls []games.Control) bool {
	return slices.ContainsFunc(controls, func(c games.Control) bool { return c.Buttons.Has(steering) })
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
