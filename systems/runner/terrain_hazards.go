package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// hazardsKnownAt returns the kinds that a run starting late has already met.
func hazardsKnownAt(t *tuning.Tuning, start float64) (met uint32) {
	for i, kind := range things.Generated {
		if kind.First(t) < start {
			met |= 1 << i
		}
	}
	return met
}

// layHazards furnishes the last platform, and says whether its end crumbles.
// A kind appears first alone, then among others but never twice running, and a
// busy stretch is followed by a rest.
func (g *generator) layHazards() (crumbling bool) {
	mean := g.Tuning.Hazards.PerPlatform.At(g.Ready)
	count := int(mean + g.Random.Float())
	if mean == 0 || g.Busy >= g.Tuning.Hazards.RestAfter {
		g.Busy = 0
		return false
	}
	kinds := things.Generated
	for i, kind := range kinds {
		if g.Met&(1<<i) == 0 && kind.First(g.Tuning) <= g.Ready && g.tryHazard(kind) {
			g.Met, g.Last, g.Busy = g.Met|1<<i, i+1, g.Busy+1
			return kind == things.Platform
		}
	}

	busy := 0
	for ; count > 0 && !crumbling; count-- {
		if i, ok := g.drawKind(); ok && g.tryHazard(kinds[i]) {
			g.Last, busy, crumbling = i+1, g.Busy+1, kinds[i] == things.Platform
		}
	}
	g.Busy = busy
	return crumbling
}

// drawKind picks evenly among the kinds that have been met, other than the latest.
func (g *generator) drawKind() (picked int, ok bool) {
	choices := 0
	for i, kind := range things.Generated {
		if g.Met&(1<<i) != 0 && kind.First(g.Tuning) <= g.Ready && (i+1 != g.Last || g.Met == 1<<i) {
			choices++
			if g.Random.IntBetween(1, choices) == 1 {
				picked = i
			}
		}
	}
	return picked, choices > 0
}

// tryHazard lays a hazard after the run-up, and takes it back if it is unfair.
func (g *generator) tryHazard(kind *things.Descriptor) bool {
	if kind == things.Platform {
		return true // the crossing lays it
	}
	t, before := g.Tuning, g.mark()
	g.teach(kind.Lesson)
	x := g.model.Where(g.runUp()+leadOf(kind, t)) + t.Runner.Width + g.Random.Between(0, t.Terrain.Block)
	thing := level.Thing{Kind: kind.Name, X: math.Ceil(x), Elevation: g.last.Surface(), Side: g.last.Side}
	if kind.Vary != nil {
		kind.Vary(g.World, &thing, g.Ready)
	}
	hazard, _ := archetypes.Hazards.Find(g.World, things.Place(g.World, thing))
	window := kind.Past(g.model, g.World, hazard)
	if !g.model.Fair(window, g.Ready) {
		g.backTo(before)
		return false
	}
	g.Ready = window.Ready
	return true
}

func leadOf(kind *things.Descriptor, t *tuning.Tuning) float64 {
	if kind.Lead == nil {
		return 0
	}
	return kind.Lead(t)
}
