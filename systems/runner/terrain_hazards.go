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
func (l *layer) layHazards() (crumbling bool) {
	mean := l.Tuning.Hazards.PerPlatform.At(l.Ready)
	count := int(mean + l.Random.Float())
	if mean == 0 || l.Busy >= l.Tuning.Hazards.RestAfter {
		l.Busy = 0
		return false
	}
	kinds := hazardKinds(l.Tuning)
	for i, kind := range kinds {
		if l.Met&(1<<i) == 0 && kind.first <= l.Ready && l.tryHazard(kind) {
			l.Met, l.Last, l.Busy = l.Met|1<<i, i+1, l.Busy+1
			return kind.name == crumblingEnd
		}
	}

	busy := 0
	for ; count > 0 && !crumbling; count-- {
		if i, ok := l.drawKind(kinds[:]); ok && l.tryHazard(kinds[i]) {
			l.Last, busy, crumbling = i+1, l.Busy+1, kinds[i].name == crumblingEnd
		}
	}
	l.Busy = busy
	return crumbling
}

// drawKind picks evenly among the kinds that have been met, other than the latest.
func (l *layer) drawKind(kinds []hazardKind) (picked int, ok bool) {
	choices := 0
	for i, kind := range kinds {
		if l.Met&(1<<i) != 0 && kind.first <= l.Ready && (i+1 != l.Last || l.Met == 1<<i) {
			if choices++; l.Random.IntBetween(1, choices) == 1 {
				picked = i
			}
		}
	}
	return picked, choices > 0
}

// tryHazard lays a hazard after the run-up, and takes it back if it is unfair.
func (l *layer) tryHazard(kind hazardKind) bool {
	if kind.name == crumblingEnd {
		return true // the crossing lays it
	}
	t := l.Tuning
	x := l.model.Where(l.runUp()+kind.approach) + t.Runner.Width + l.Random.Between(0, t.Terrain.Block)
	mostSpikes := 1 + int(math.Round(float64(t.Spikes.Most-1)*t.Terrain.Difficulty.At(l.Ready)))
	thing := level.Thing{Kind: kind.name, X: math.Ceil(x), Elevation: l.last.Surface(), Side: l.last.Side}
	if kind.name == "spikes" {
		thing.Width = num.Mul(t.Spikes.Size, float64(l.Random.IntBetween(1, mostSpikes)))
	}

	hazard, _ := archetypes.Hazards.Find(l.World, archetypes.Place(l.World, thing))
	window := l.model.Hazard(l.World, hazard)
	if !l.model.Fair(window, l.Ready) {
		l.Remove(hazard.ID)
		l.Sweep()
		return false
	}
	l.Ready = window.Ready
	return true
}
