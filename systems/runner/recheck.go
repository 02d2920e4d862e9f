package runner

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/scout"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// Recheck keeps the course fair after a live edit. As soon as the runner stands,
// it walks the course ahead under the new values. What still passes stays; an
// unfair hazard goes; from an unfair gap on, [TerrainSpawner] lays it all again.
// A phrase stays or goes whole.
var Recheck = sim.System{Name: "Recheck", Run: recheck}

func recheck(w *sim.World) {
	r := archetypes.RunnerOf(w)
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
	if !scout.Carries(ahead[0], *r) {
		ready = readyAfterLevel(w, m, ahead[0])
	}
	course.Ready = recheckFrom(w, r, ahead, ready)
	w.Sweep()
}

// recheckFrom walks the platforms ahead, and returns when the runner is ready on the last that stays.
func recheckFrom(w *sim.World, r *archetypes.Runner, ahead []archetypes.Platform, ready float64) float64 {
	m := reach.Of(w, *r)
	for len(ahead) > 1 {
		p, next := ahead[0], ahead[1]
		if p.Phrase == 0 {
			ready = recheckHazards(w, m, p.ID, next.ID, ready)
		}
		exit := 1 + slices.IndexFunc(ahead[1:], func(p archetypes.Platform) bool { return p.Phrase == 0 })
		landed, fair := ready, true
		switch {
		case p.Phrase != 0 || next.Phrase != 0:
			landed, fair = throughPhrase(w, m, p, ready, ahead[exit])
		case !reach.Joins(p, next):
			window := m.Crossing(m.Ledge(p), m.Ledge(next))
			landed, fair = window.Ready, m.Fair(window, ready)
		}
		switch {
		case fair:
			ahead, ready = ahead[exit:], landed
			continue
		case p.Phrase == 0:
			reopen(w, p, next)
		default:
			leavePhrase(w, r, p)
		}
		return ready
	}
	return recheckHazards(w, m, ahead[0].ID, math.MaxUint32, ready)
}

// generatedAhead returns the generated platforms from the one underfoot on.
func generatedAhead(w *sim.World, r *archetypes.Runner) []archetypes.Platform {
	ahead := archetypes.Platforms.In(w)
	for len(ahead) > 0 && ahead[0].Authored {
		ahead = ahead[1:]
	}
	for i, a := range slices.Backward(ahead) {
		if scout.Carries(a, *r) {
			return ahead[i:]
		}
	}
	return ahead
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

// reopen makes a platform the last again, and solid, by removing all from the next on.
func reopen(w *sim.World, p, next archetypes.Platform) {
	courseOf(w).Taught = next.Taught
	p.Crumbles, p.Cracked = false, 0
	for _, piece := range archetypes.Pieces.In(w) {
		if piece.ID >= next.ID {
			w.Remove(piece.ID)
		}
	}
}

// leavePhrase removes all that is not yet behind a runner inside a phrase, and makes the surface underfoot the last platform.
func leavePhrase(w *sim.World, r *archetypes.Runner, underfoot archetypes.Platform) {
	courseOf(w).Taught = underfoot.Taught
	ground := things.Platform.Describe(w, underfoot.ID)
	surface, _ := underfoot.Face(r.Side)
	for _, piece := range archetypes.Pieces.In(w) {
		if piece.Box().Max.X > r.Position.X {
			w.Remove(piece.ID)
		}
	}
	archetypes.SpawnPlatform(w, level.Thing{X: ground.X, Width: ground.Width, Height: surface, Thickness: ground.Thickness, Side: r.Side})
}
