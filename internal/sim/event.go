package sim

import "tunecade/internal/num"

// Event is something that happened in a tick, for effects and sound. No rule
// depends on one.
type Event struct {
	Kind EventKind
	At   num.Vec // where it happened
	Size float64 // px or px/s; see each kind
	ID   ID      // whom it happened to
	By   ID      // who did it, if another did

	Player bool // a player had a part in it
}

// EventKind says what happened. The rules declare the kinds.
type EventKind uint8

// Emit reports an event.
func (w *World) Emit(e Event) { w.Events = append(w.Events, e) }
