package runner

import (
	"tunecade/archetypes"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// EnterZones and LeaveZones bracket the rules that zones act on. Between them, the world's tuning is the one in force
// where the runner is. Outside them, and so between ticks, it is the run's own.
var (
	EnterZones = sim.System{Name: "EnterZones", Run: func(w *sim.World) { w.Tuning = TuningAt(w, archetypes.RunnerOf(w).Position.X) }}
	LeaveZones = sim.System{Name: "LeaveZones", Run: func(w *sim.World) { w.Tuning = ownTuning(w) }}
)

// zoning remembers each tuning that zones have made of the run's own, since making one allocates.
type zoning struct {
	own  *tuning.Tuning
	made map[layering]*tuning.Tuning
}

// A layering is a zone's values over a tuning.
type layering struct {
	values uint64
	under  *tuning.Tuning
}

var zonings = sim.NewScratch[zoning]()

// TuningAt returns the values in force for a runner at x. Where zones overlap, the one that begins later wins.
// It is not for the rules between [EnterZones] and [LeaveZones].
func TuningAt(w *sim.World, x float64) *tuning.Tuning {
	z := zonings.In(w)
	if z.own != w.Tuning {
		*z = zoning{own: w.Tuning, made: map[layering]*tuning.Tuning{}}
	}
	inForce := w.Tuning
	for _, zone := range archetypes.Zones.In(w) {
		if x < zone.Position.X || x >= zone.Position.X+zone.Size.X {
			continue
		}
		layer := layering{zone.Values, inForce}
		made := z.made[layer]
		if made == nil {
			made = things.ValuesOf(w, zone).Force(inForce)
			z.made[layer] = made
		}
		inForce = made
	}
	return inForce
}

// ownTuning returns the run's values, for a rule that zones act on.
func ownTuning(w *sim.World) *tuning.Tuning { return zonings.In(w).own }
