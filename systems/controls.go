// Package systems holds the rules that the games share, one to a file. The
// packages below it hold the rest, and a game is an ordered list of them.
//
// Arithmetic here must give the same bits on every CPU: see package num.
package systems

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// ReadControls hands each player the buttons of its seat.
var ReadControls = sim.System{Name: "ReadControls", Run: readControls}

var controlled = sim.NewQuery[struct {
	*components.Player
	*components.Control
}]()

func readControls(w *sim.World) {
	for _, p := range controlled.In(w) {
		held := w.Inputs[p.Seat]
		p.Held, p.Pressed = held, held&^p.Held
	}
}
