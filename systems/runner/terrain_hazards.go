package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/tuning"
)

// hazardKind is how the generator paces one kind of hazard.
type hazardKind struct {
	name     string  // of a level.Kind, or crumblingEnd
	first    float64 // s at which it is introduced
	approach float64 // s from the move to the hazard, at most
}

const crumblingEnd = "crumbling end"

func hazardKinds(t *tuning.Tuning) [6]hazardKind {
	rise := reach.JumpArc(t).RiseTime()
	return [...]hazardKind{
		{"spikes", t.Spikes.First, rise},
		{"beam", t.Beam.First, 0},
		{"walker", t.Walker.First, rise},
		{crumblingEnd, t.Crumble.First, 0},
		{"saw", t.Saw.First, rise},
		{"flyer", t.Flyer.First, t.Flyer.Swoop},
	}
}

// hazardsKnownAt returns the kinds that a run starting late has already met.
func hazardsKnownAt(t *tuning.Tuning, start float64) (met uint32) {
	for i, kind := range hazardKinds(t) {
		if kind.first < start {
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
	kinds := hazardKinds(g.Tuning)
	for i, kind := range kinds {
		if g.Met&(1<<i) == 0 && kind.first <= g.Ready && g.tryHazard(kind) {
			g.Met, g.Last, g.Busy = g.Met|1<<i, i+1, g.Busy+1
			return kind.name == crumblingEnd
		}
	}

	busy := 0
	for ; count > 0 && !crumbling; count-- {
		if i, ok := g.drawKind(kinds[:]); ok && g.tryHazard(kinds[i]) {
			g.Last, busy, crumbling = i+1, g.Busy+1, kinds[i].name == crumblingEnd
		}
	}
	g.Busy = busy
	return crumbling
}

// drawKind picks evenly among the kinds that have been met, other than the latest.
func (g *generator) drawKind(kinds []hazardKind) (picked int, ok bool) {
	choices := 0
	for i, kind := range kinds {
		if g.Met&(1<<i) != 0 && kind.first <= g.Ready && (i+1 != g.Last || g.Met == 1<<i) {
			choices++
			if g.Random.IntBetween(1, choices) == 1 {
				picked = i
			}
		}
	}
	return picked, choices > 0
}

// tryHazard lays a hazard after the run-up, and takes it back if it is unfair.
func (g *generator) tryHazard(kind hazardKind) bool {
	if kind.name == crumblingEnd {
		return true // the crossing lays it
	}
	t := g.Tuning
	x := g.model.Where(g.runUp()+kind.approach) + t.Runner.Width + g.Random.Between(0, t.Terrain.Block)
	mostSpikes := 1 + int(math.Round(float64(t.Spikes.Most-1)*t.Terrain.Difficulty.At(g.Ready)))
	thing := level.Thing{Kind: kind.name, X: math.Ceil(x), Elevation: g.last.Surface(), Side: g.last.Side}
	if kind.name == "spikes" {
		thing.Width = num.Mul(t.Spikes.Size, float64(g.Random.IntBetween(1, mostSpikes)))
	}

	hazard, _ := archetypes.Hazards.Find(g.World, archetypes.Place(g.World, thing))
	window := g.model.Hazard(g.World, hazard)
	if !g.model.Fair(window, g.Ready) {
		g.Remove(hazard.ID)
		g.Sweep()
		return false
	}
	g.Ready = window.Ready
	return true
}
