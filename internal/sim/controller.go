package sim

import (
	"context"

	"tunecade/components"
)

// Inputs is what each seat holds during one tick.
type Inputs [components.Seats]components.Buttons

// Controller decides what a seat holds in the coming tick: a keyboard, a bot
// or a recording. It is asked once a tick and only reads the world.
type Controller interface {
	Buttons(w *World, seat int) components.Buttons
}

// A Rehearser is a controller that has slow work to do before its first tick. It does that work unasked if need be,
// but whoever asks first can cancel it.
type Rehearser interface {
	Rehearse(context.Context, *World) error
}

// Poll asks a controller for each seat, in order, what it holds.
func (w *World) Poll(seats ...Controller) Inputs {
	var in Inputs
	for seat, c := range seats {
		in[seat] = c.Buttons(w, seat)
	}
	return in
}

// Bot is a model player that a game offers. It plays through the same
// [Controller] as a person, reacts only to what is on screen, and draws its errors
// from its own seeded stream. Its traits are constants, so that no preset can
// change its own yardstick. Its figures are not measurements of people.
type Bot struct {
	Name string
	// New returns a player for one run. Two seats given one seed still err apart.
	New func(seed uint64) Controller
}

// Idle never touches a button.
var Idle = Bot{"idle", func(uint64) Controller { return Holding(0) }}

// Holding is a player that holds the same buttons for ever.
type Holding components.Buttons

// Buttons implements [Controller].
func (h Holding) Buttons(*World, int) components.Buttons { return components.Buttons(h) }
