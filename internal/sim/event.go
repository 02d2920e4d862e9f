package sim

import "tunecade/internal/num"

// Event is something that happened in a tick, for effects and sound. No rule
// depends on one.
type Event struct {
	Kind EventKind
	At   num.Vec // the runner's feet, or the centre of anything else
	Size float64 // px or px/s; see each kind
	ID   ID      // whom it happened to
	By   ID      // the eater, for Absorbed

	Player bool // a player had a part in it
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Jumped    EventKind = iota
	Flipped             // At is where the feet left the surface
	Landed              // Size is the speed of the fall
	Slid                // a slide began
	Dived               // a dive began
	Stomped             // ID is the walker, now gone; Size its width
	Cracked             // a crumbling platform was touched
	Signalled           // a flyer is about to swoop
	Absorbed            // ID is gone; Size was its radius
	Enraged             // Size is the radius
	Announced           // a cell is on its way; Size is its radius
	Cleared             // a level or a round ended
	Began               // the next one started
	Died                // Size is the player's radius or height
	Won                 // the run ended well

	EventKinds // how many there are
)

// Emit reports an event.
func (w *World) Emit(e Event) { w.Events = append(w.Events, e) }
