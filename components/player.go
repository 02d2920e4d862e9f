package components

import (
	"github.com/yohamta/donburi"

	"tunecade/internal/num"
)

// The component types of a player.
var (
	PlayerType  = donburi.NewComponentType[Player]()
	ControlType = donburi.NewComponentType[Control]()
)

// Seats is the most players that a game can have.
const Seats = 2

// Player marks an entity that a controller steers.
type Player struct{ Seat int }

// Buttons is the set of buttons that a player holds during one tick.
type Buttons uint8

// The buttons. Duck slides on the ground and dives in the air.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Jump
	Flip
	Sprint
	Duck
)

// Dash is the one button of a cell, which has no use for Jump.
const Dash = Jump

// Has reports whether any of the given buttons is in the set.
func (b Buttons) Has(some Buttons) bool { return b&some != 0 }

// Direction returns the unit vector that the four directions add up to, or zero.
func (b Buttons) Direction() num.Vec { return directions[b&steering] }

const steering = Left | Right | Up | Down

var directions = func() (all [steering + 1]num.Vec) {
	for b := range steering + 1 {
		axis := func(less, more Buttons) float64 { return float64(min(b&more, 1)) - float64(min(b&less, 1)) }
		all[b] = num.V(axis(Left, Right), axis(Up, Down)).WithLen(1)
	}
	return all
}()

// Control is a player's buttons in this tick.
type Control struct {
	Held    Buttons
	Pressed Buttons // held now but not in the tick before
}
