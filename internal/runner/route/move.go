package route

import (
	"tunecade/archetypes"
	"tunecade/components"
)

// Move is the button that a runner holds to get past something: a full jump, a flip or a slide.
type Move components.Buttons

// PlainMoves returns all that a generated course may ask for.
func PlainMoves() []Move { return []Move{Move(duck), Move(jump), Move(flip)} }

// At returns the buttons for a tick of the move. A jump is let go at its top and a flip at once,
// so that the next is a fresh press.
func (m Move) At(tick int, r archetypes.Runner) components.Buttons {
	if tick == 0 || m == Move(duck) || m == Move(jump) && r.Jumping {
		return components.Buttons(m)
	}
	return 0
}
