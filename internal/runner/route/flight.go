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

// Fly plays a flight on a copy of a world. It is empty if the runner does not soon leave the ground.
func Fly(from *sim.World, button components.Buttons) Flight {
	const longestRunUp, longestFlight = sim.TicksPerSecond, 15 * sim.TicksPerSecond
	w, flight := from.Clone(), Flight{Button: button}
	r := archetypes.Runners.In(w)[0]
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
		r = archetypes.Runners.In(w)[0]
		flown = flown || !r.Grounded
	}
	if !flown {
		return Flight{}
	}
	flight.Lost = w.Over() && w.Run.Outcome != components.Won
	return flight
}
