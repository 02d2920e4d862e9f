package route

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A Flight is where a move takes the runner, by way of any springs, portals and zones, until it stands again.
type Flight struct {
	Button  components.Buttons // that is pressed and held; 0 for none
	Feet    []num.Vec          // at each tick
	Middles []num.Vec          // of the body, likewise
	Lost    bool               // it ends in death
}

// A Rehearsal plays flights on its own copy of a world. It keeps its memory from one to the next, so drawing
// them in every frame makes no garbage. Its zero value is ready.
type Rehearsal struct {
	original, spare *sim.World
	start           sim.Snapshot
	flight          Flight
}

// Fly plays one flight. It is empty if the runner does not soon leave the ground.
func Fly(from *sim.World, button components.Buttons) Flight { return new(Rehearsal).Fly(from, button) }

// Fly is [Fly], with a result that is good until the next.
func (h *Rehearsal) Fly(from *sim.World, button components.Buttons) Flight {
	const longestRunUp, longestFlight = sim.TicksPerSecond, 15 * sim.TicksPerSecond
	if h.original != from {
		h.original, h.spare = from, sim.NewWorld(0, from.Tuning, from.Level, from.Systems)
	}
	w, flight := h.spare, &h.flight
	from.SnapshotInto(&h.start)
	w.Restore(&h.start)
	*flight = Flight{Button: button, Feet: flight.Feet[:0], Middles: flight.Middles[:0]}
	r := archetypes.RunnerOf(w)
	if r.Grounded {
		r.Held = 0 // so that the press is a fresh one
	}
	flown := !r.Grounded
	for tick := range longestFlight {
		flight.Feet, flight.Middles = append(flight.Feet, r.Feet()), append(flight.Middles, r.Box().Centre())
		if w.Over() || r.Grounded && (flown || tick == longestRunUp) {
			break
		}
		w.Step(sim.Inputs{button})
		r = archetypes.RunnerOf(w)
		flown = flown || !r.Grounded
	}
	if !flown {
		return Flight{}
	}
	flight.Lost = w.Over() && w.Run.Outcome != components.Won
	return *flight
}
