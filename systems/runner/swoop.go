package runner

import (
	"cmp"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// Swoop makes a flyer signal as the runner nears, and then fly at the height of
// the runner's head. It never goes lower than a slide, so there is always a way past.
var Swoop = sim.System{Name: "Swoop", Run: swoop}

func swoop(w *sim.World) {
	r := archetypes.RunnerOf(w)
	tuned := &w.Tuning.Flyer
	for _, f := range archetypes.Flyers.In(w) {
		if f.Phase != components.Swooping {
			away := reach.Of(w, *r).When(f.Home-r.Size.X) - w.Run.Clock // s
			if away > tuned.Swoop+tuned.Warning {
				continue
			}
			aim(w, r, f)
			if away > tuned.Swoop {
				continue
			}
			f.Phase = components.Swooping
		}
		if lowest := flightY(w, f, f.Surface); (f.AimY-lowest)*f.Side.Down() > 0 {
			f.AimY = lowest // an edit has made the runner taller
		}
		// Closing the height twice as fast as the distance curves it into level flight.
		speed := cmp.Or(f.Speed, tuned.Speed)
		meeting := (f.Position.X - r.Position.X - r.Size.X) / (r.Velocity.X + speed)
		f.Velocity.Vec = num.V(-speed, (f.AimY-f.Position.Y)/max(num.Half(meeting), sim.Dt))
	}
}

func aim(w *sim.World, r *archetypes.Runner, f archetypes.Flyer) {
	if f.Phase == components.Hovering {
		f.Phase = components.Signalling
		centre := components.Box(f.Position, f.Size).Centre()
		w.Emit(sim.Event{Kind: events.Signalled, At: centre, Size: f.Size.X, ID: f.ID, Player: true})
	}
	f.AimY = flightY(w, f, max(f.Surface, f.Side.Base(r.Box())))
}

// flightY returns the y at which a flyer meets the head of a runner whose feet are at an elevation.
func flightY(w *sim.World, f archetypes.Flyer, feet float64) float64 {
	return f.Side.Box(0, feet+archetypes.Clearance(w.Tuning), f.Size.Vec).Min.Y
}
