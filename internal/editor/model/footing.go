package model

import (
	"iter"
	"math"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// A Footing is a place where the runner stands.
type Footing struct {
	X, Elevation float64
	Side         level.Side
}

// FootingOn returns the footing at a thing's left end.
func FootingOn(t level.Thing) Footing { return Footing{t.X, *surfaceOf(&t), t.Side} }

// footings yields each face of each platform at an x, with the platform.
func footings(among []level.Thing, x float64) iter.Seq2[Footing, *level.Thing] {
	return func(yield func(Footing, *level.Thing) bool) {
		for i := range among {
			p := &among[i]
			if x < p.X || x > p.Right() || !p.IsPlatform() {
				continue
			}
			for _, side := range [...]level.Side{level.Floor, level.Ceiling} {
				elevation, hasFace := p.Face(side)
				if hasFace && !yield(Footing{x, elevation, side}, p) {
					return
				}
			}
		}
	}
}

// footingNear returns the nearest face above or below a point, unless that is behind it or farther than reach.
func footingNear(among []level.Thing, at num.Vec, reach float64) (nearest Footing, found bool) {
	least := math.Inf(1)
	for f, p := range footings(among, at.X) {
		above := f.Side.Y(at.Y) - f.Elevation
		behind := p.IsSlab() && above < -p.Thickness/2
		if !behind && above < reach && math.Abs(above) < least {
			nearest, found, least = f, true, math.Abs(above)
		}
	}
	return nearest, found
}

// startAt starts on a checkpoint that is pointed at, or else on the face nearest the point.
func (c courseSpace) startAt(spec *games.Spec, at num.Vec) {
	all, faces := spec.Level.Things, 0
	for i, s := range c.Shapes() {
		if all[i].Kind == things.Checkpoint.Name && s.Touches(at, 0) {
			spec.Start = c.ClockAt(all[i].X)
			return
		}
	}
	spec.Start = c.ClockAt(at.X)
	for range footings(all, at.X) {
		faces++
	}
	if faces > 1 {
		nearest, _ := footingNear(all, at, math.Inf(1))
		c.startOn(spec, nearest)
	}
}

// startOn makes a run begin exactly on a footing, by going on from a checkpoint that it puts there.
func (ws *Workspace) startOn(spec *games.Spec, f Footing) {
	l := *spec.Level
	f.X = max(f.X, l.Things[l.Start()].X+1) // at the very start, a run is not a late one
	here := level.Thing{Kind: things.Checkpoint.Name, X: f.X, Elevation: f.Elevation, Side: f.Side}
	l.Things = slices.Concat([]level.Thing{here}, l.Things)
	spec.Start, spec.Level = ws.ClockAt(f.X), &l
}

// CheckpointBefore returns the middle of the last checkpoint up to an x.
func (ws *Workspace) CheckpointBefore(x float64) (at num.Vec, found bool) {
	all := ws.Level().Things
	for i := range all {
		if t := &all[i]; t.Kind == things.Checkpoint.Name && t.X <= x && (!found || t.X > at.X) {
			at, found = ws.Shapes()[i].Centre(), true
		}
	}
	return at, found
}
