package things

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A Shape is the room that a thing takes up when play begins.
type Shape struct {
	num.Box
	Round  bool    // it is the circle inside the box
	Patrol num.Vec // from here to the far end of its patrol
}

// Touches reports whether a point is in the shape, or within reach of it.
func (s Shape) Touches(p num.Vec, reach float64) bool {
	if s.Round {
		return p.Sub(s.Centre()).Within(num.Half(s.Size().X) + reach)
	}
	return s.Min.X-reach <= p.X && p.X <= s.Max.X+reach && s.Min.Y-reach <= p.Y && p.Y <= s.Max.Y+reach
}

// Moved returns the shape in another place.
func (s Shape) Moved(by num.Vec) Shape {
	s.Box = num.Box{Min: s.Min.Add(by), Max: s.Max.Add(by)}
	return s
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

// Measure finds the shape of any kind of thing, by placing it in a spare world and taking it out again.
func Measure(spare *sim.World, t level.Thing) (shape Shape) {
	id := Place(spare, t)
	if box, ok := boxes.Find(spare, id); ok {
		shape = Shape{Box: components.Box(box.Position, box.Size)}
	} else if c, ok := circles.Find(spare, id); ok {
		shape = Shape{Box: num.Box{Min: c.Sub(num.V(c.R, c.R)), Max: c.Add(num.V(c.R, c.R))}, Round: true}
	}
	if h, ok := archetypes.Hazards.Find(spare, id); ok {
		shape.Round = h.Round
	}
	if p, ok := archetypes.Patrollers.Find(spare, id); ok {
		shape.Patrol = p.To.Sub(p.From)
	}
	spare.Remove(id)
	spare.Sweep()
	return shape
}
