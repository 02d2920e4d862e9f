package terrain

import "tunecade/internal/num"

// A Body is a cell that is looking for a way.
type Body struct {
	At     num.Vec
	Radius float64
	Wary   bool // it also keeps off the thorns that would burst it
}

// A Way is how to get somewhere.
type Way struct {
	Heading  num.Vec // a unit vector: where to swim now
	Length   float64 // px, roughly
	Straight bool    // nothing is in between
	Blocked  bool    // none was found, and this leads as near as the search came
}

// horizon is how far ahead a way is planned, in px. It takes in all of any dish that fits the search's window, since
// a cell that plans only part of its way can swim to and fro between two ways round the torus.
const horizon = 3000

// Open reports whether a straight move meets nothing. On a nil map, every move is open.
func (m *Map) Open(b Body, move num.Vec) bool {
	if m == nil {
		return true
	}
	for _, rock := range m.rocks.along(b.At, move, b.Radius) {
		if hit(rock, num.Vec{}, move, b.Radius) < 1 {
			return false
		}
	}
	if b.Wary && m.CanBurst(b.Radius) {
		for _, thorn := range m.thorns.along(b.At, move, b.Radius) {
			if thorn.Radius < b.Radius && hit(thorn, num.Vec{}, move, b.Radius) < 1 {
				return false
			}
		}
	}
	return true
}

// Way returns the shortest way that brings a cell's centre within reach of a goal. It looks no farther than for one of
// the longest length, which bounds the cost. Ask again several times a second. A gap needs about 6 px to spare to be found.
func (m *Map) Way(b Body, goal num.Vec, reach, longest float64) Way {
	straight := m.torus.Between(b.At, goal)
	if m.leadsTo(b, straight, reach) {
		return Way{Heading: straight.WithLen(1), Length: straight.Len(), Straight: true}
	}
	end, found := m.explore(b, goal, reach, longest, Lore{})
	way := Way{Heading: straight.WithLen(1), Length: straight.Len(), Blocked: !found}
	if end != nil {
		way.Heading = m.shortcut(b, end).WithLen(1)
		way.Length = end.cost + m.torus.Between(end.at, goal).Len()
	}
	return way
}

func (m *Map) leadsTo(b Body, way num.Vec, reach float64) bool {
	return way.Within(reach) || m.Open(b, way.WithLen(min(way.Len()-reach, horizon)))
}

// shortcut returns the move to the last node of a path that is in plain sight. The first always is.
func (m *Map) shortcut(b Body, last *node) num.Vec {
	const sight = 240 // px
	for n := last; ; n = m.search.before(n) {
		move := m.torus.Between(b.At, n.at)
		if n.from == none || move.Within(sight) && m.Open(b, move) {
			return move
		}
	}
}

// Skirt returns the heading nearest to a wanted one along which a cell can go for a distance. In a dead end it settles for less.
func (m *Map) Skirt(b Body, wanted num.Vec, distance float64) num.Vec {
	for _, share := range [...]float64{1, 0.25} {
		for _, turn := range compass {
			heading := wanted.Rotate(turn)
			if m.Open(b, heading.Scale(num.Mul(distance, share))) {
				return heading
			}
		}
	}
	return wanted
}
