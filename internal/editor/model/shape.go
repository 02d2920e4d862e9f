package model

import (
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// shapes measures things by spawning them, and measures again only those that change by more than a move.
type shapes struct {
	world  *sim.World
	things []level.Thing
	all    []things.Shape
	known  map[level.Thing]things.Shape // at the origin
}

// Shapes returns the shape of each thing. The next edit overwrites it.
func (ws *Workspace) Shapes() []things.Shape {
	s, all := &ws.shapes, ws.Level().Things
	s.use(ws)
	if len(all) == len(s.things) && (len(all) == 0 || &all[0] == &s.things[0]) {
		return s.all
	}
	s.all = append(s.all[:min(len(s.things), len(all))], make([]things.Shape, max(0, len(all)-len(s.things)))...)
	for i := range all {
		if i >= len(s.things) || all[i] != s.things[i] {
			s.all[i] = s.measure(all[i])
		}
	}
	s.things = all
	return s.all
}

// Seam is where the level wraps, if it does.
func (ws *Workspace) Seam() things.Seam { return things.SeamOf(ws.Sort(), ws.Level(), ws.Tuning) }

// ShapeOf measures a thing that need not be in the level.
func (ws *Workspace) ShapeOf(t level.Thing) things.Shape {
	ws.shapes.use(ws)
	return ws.shapes.measure(t)
}

func (s *shapes) use(ws *Workspace) {
	if s.world == nil || s.world.Tuning != ws.Tuning {
		*s = shapes{world: sim.NewWorld(0, ws.Tuning, nil, nil), known: map[level.Thing]things.Shape{}}
		ws.space().furnish(s.world)
	}
}

func (s *shapes) measure(t level.Thing) things.Shape {
	at := num.V(t.X, t.Y)
	t.X, t.Y, t.VX, t.VY, t.Line = 0, 0, 0, 0, 0
	shape, ok := s.known[t]
	if ok {
		return shape.Moved(at)
	}
	shape = things.Measure(s.world, t)
	if len(s.known) > level.MaxThings {
		clear(s.known)
	}
	s.known[t] = shape
	return shape.Moved(at)
}
