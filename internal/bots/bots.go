// Package bots holds model players. They play through the same
// [sim.Controller] as a person, see only what is on screen, and draw their
// errors from their own seeded stream.
//
// Their traits are constants, so that no preset can change its own yardstick.
// They are models: their figures are not measurements of people.
package bots

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// Bot is a model player that a game offers.
type Bot struct {
	Name string
	// New returns a player for one run. Two seats given one seed still err apart.
	New func(seed uint64) sim.Controller
}

// Idle never touches a button.
var Idle = Bot{"idle", func(uint64) sim.Controller { return Holding(0) }}

// Holding is a player that holds the same buttons for ever.
type Holding components.Buttons

// Buttons implements [sim.Controller].
func (h Holding) Buttons(*sim.World, int) components.Buttons { return components.Buttons(h) }
