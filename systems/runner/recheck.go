package runner

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// Recheck keeps the course fair after a live edit. As soon as the runner stands,
// it walks the course ahead under the new values. What still passes stays; an
// unfair hazard goes; from an unfair gap on, [TerrainSpawner] lays it all again.
var Recheck = system("Recheck", recheck)

func recheck(w *sim.World, r *archetypes.Runner) {
	course := courseOf(w)
	course.Recheck = course.Recheck || w.Retuned
	if !course.Recheck || !r.Grounded {
		return
	}
	course.Recheck = false

	m := reach.Of(w, *r)
	ahead, ready := generatedAhead(w, r), m.Clock
	if len(ahead) == 0 {
		return
	}
	if !standsOn(r, ahead[0]) {
		ready = readyAfterLevel(w, m, ahead[0])
	}
	for i, p := range ahead {
		if i == len(ahead)-1 {
			ready = recheckHazards(w, m, p.ID, math.MaxUint32, ready)
			break
		}
		next := ahead[i+1]
		ready = recheckHazards(w, m, p.ID, next.ID, ready)
		if reach.Joins(p, next) {
			continue
		}
		window := m.Crossing(m.Ledge(p), m.Ledge(next))
		if !m.Fair(window, ready) {
			reopen(w, p, next.ID)
			break
		}
		ready = window.Ready
	}
	course.Ready = ready
	w.Sweep()
}

// generatedAhead returns the generated platforms from the one underfoot on.
func generatedAhead(w *sim.World, r *archetypes.Runner) []archetypes.Platform {
	ahead := archetypes.Platforms.In(w)
	for len(ahead) > 0 && ahead[0].Authored {
		ahead = ahead[1:]
	}
	for i, a := range slices.Backward(ahead) {
		if standsOn(r, a) {
			return ahead[i:]
		}
	}
	return ahead
}

func standsOn(r *archetypes.Runner, p archetypes.Platform) bool {
	box := r.Box()
	return p.Side == r.Side && !p.Fallen && p.Left() < box.Max.X && box.Min.X < p.Right() &&
		r.Side.Base(box)-p.Surface() < Touching
}

// recheckHazards removes the unfair hazards that were laid between two
// platforms, and returns when the runner is past the rest.
func recheckHazards(w *sim.World, m reach.Model, after, before sim.ID, ready float64) float64 {
	for _, h := range archetypes.Hazards.In(w) {
		if h.ID < after || h.ID > before || h.Box().Max.X <= m.X {
			continue
		}
		if window := things.Of(w, h.ID).Past(m, w, h); m.Fair(window, ready) {
			ready = window.Ready
		} else {
			w.Remove(h.ID)
		}
	}
	return ready
}

// reopen makes a platform the last again, and solid, by removing all from an ID on.
func reopen(w *sim.World, p archetypes.Platform, from sim.ID) {
	p.Crumbles, p.Cracked = false, 0
	for _, piece := range archetypes.Pieces.In(w) {
		if piece.ID >= from {
			w.Remove(piece.ID)
		}
	}
}
