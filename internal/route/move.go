package route

import (
	"tunecade/archetypes"
	"tunecade/components"
)

// Move is what the runner does from one tick with footing until the next.
type Move struct {
	Hold   components.Buttons
	For    int // ticks after which it lets go; 0 holds on
	Dive   int // tick at which it dives; 0 for never
	Sprint bool
}

// At returns the buttons for a tick of the move. A jump is let go at its top,
// so that the next is a fresh press.
func (m Move) At(tick int, r archetypes.Runner) components.Buttons {
	var b components.Buttons
	if (m.For == 0 || tick < m.For) && (m.Hold != components.Jump || tick == 0 || r.Jumping) {
		b = m.Hold
	}
	if m.Dive > 0 && tick == m.Dive {
		b |= components.Duck
	}
	if m.Sprint {
		b |= components.Sprint
	}
	return b
}

// PlainMoves returns running, sliding, the full jump and the flip, at the
// minimum pace: all that a generated course may ask for.
func PlainMoves() []Move {
	return []Move{{}, {Hold: components.Duck}, {Hold: components.Jump}, {Hold: components.Flip, For: 1}}
}

// AllMoves adds short jumps, dives and sprinting, which a level may ask for.
func AllMoves() []Move {
	moves := PlainMoves()
	for _, ticks := range []int{1, 4, 8, 13} {
		moves = append(moves, Move{Hold: components.Jump, For: ticks})
	}
	for _, tick := range []int{6, 12, 18, 24, 30} {
		moves = append(moves, Move{Hold: components.Jump, For: tick, Dive: tick}, Move{Hold: components.Flip, For: 1, Dive: tick})
	}
	for _, m := range moves {
		m.Sprint = true
		moves = append(moves, m)
	}
	return moves
}
