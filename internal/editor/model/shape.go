package model

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// A Shape is the room that a thing takes up when play begins.
type Shape struct {
	num.Box
	Round  bool    // it is the circle inside the box
	Patrol num.Vec // from here to the far end of its patrol
}

func (s Shape) touches(p num.Vec, reach float64) bool {
	if s.Round {
		return p.Sub(s.Centre()).Within(s.Size().X/2 + reach)
	}
	return s.Min.X-reach <= p.X && p.X <= s.Max.X+reach && s.Min.Y-reach <= p.Y && p.Y <= s.Max.Y+reach
}

func (s Shape) moved(by num.Vec) Shape {
	s.Box = num.Box{Min: s.Min.Add(by), Max: s.Max.Add(by)}
	return s
}

// shapes measures things by spawning them, and measures again only those that change by more than a move.
type shapes struct {
	world  *sim.World
	things []level.Thing
	all    []Shape
	known  map[level.Thing]Shape // at the origin
}

var (
	boxes = sim.NewQuery[struct {
		*components.Position
		*components.Size
	}]()
	circles = sim.NewQuery[struct {
		*components.Position
		*components.Radius
	}]()
)

// Shapes returns the shape of each thing. The next edit overwrites it.
func (ws *Workspace) Shapes() []Shape {
	s, things := &ws.shapes, ws.Level().Things
	s.use(ws.Tuning)
	if len(things) == len(s.things) && (len(things) == 0 || &things[0] == &s.things[0]) {
		return s.all
	}
	s.all = append(s.all[:min(len(s.things), len(things))], make([]Shape, max(0, len(things)-len(s.things)))...)
	for i := range things {
		if i >= len(s.things) || things[i] != s.things[i] {
			s.all[i] = s.measure(things[i])
		}
	}
	s.things = things
	return s.all
}

// ShapeOf measures a thing that need not be in the level.
func (ws *Workspace) ShapeOf(t level.Thing) Shape {
	ws.shapes.use(ws.Tuning)
	return ws.shapes.measure(t)
}

func (s *shapes) use(t *tuning.Tuning) {
	if s.world == nil || s.world.Tuning != t {
		*s = shapes{world: sim.NewWorld(0, t, nil, nil), known: map[level.Thing]Shape{}}
	}
}

func (s *shapes) measure(t level.Thing) Shape {
	at := num.V(t.X, t.Y)
	t.X, t.Y, t.VX, t.VY, t.Line = 0, 0, 0, 0, 0
	shape, ok := s.known[t]
	if ok {
		return shape.moved(at)
	}
	w := s.world
	id := things.Place(w, t)
	if box, ok := boxes.Find(w, id); ok {
		shape = Shape{Box: components.Box(box.Position, box.Size)}
	} else if c, ok := circles.Find(w, id); ok {
		shape = Shape{Box: num.Box{Min: c.Sub(num.V(c.R, c.R)), Max: c.Add(num.V(c.R, c.R))}, Round: true}
	}
	if h, ok := archetypes.Hazards.Find(w, id); ok {
		shape.Round = h.Round
	}
	if p, ok := archetypes.Patrollers.Find(w, id); ok {
		shape.Patrol = p.To.Sub(p.From)
	}
	w.Remove(id)
	w.Sweep()
	if len(s.known) > level.MaxThings {
		clear(s.known)
	}
	s.known[t] = shape
	return shape.moved(at)
}
