package terrain

import "tunecade/internal/num"

// Lore is what a player knows of a dish, and a rival does not.
type Lore struct {
	Learnt bool                           // all of it, and not only as far as the horizon
	Toil   func(at, move num.Vec) float64 // if not nil, how many times its length a move to a place is worth: at least 1
}

// Route is [Map.Way] for a player, who plans once and then follows the plan. It returns the points of the way,
// the last first and about 16 px apart, or none if there is no way. It uses the memory of an old route.
func (m *Map) Route(old []num.Vec, b Body, goal num.Vec, reach, longest float64, lore Lore) []num.Vec {
	route := old[:0]
	end, found := m.explore(b, goal, reach, longest, lore)
	for n := end; found && n != nil; n = m.search.before(n) {
		route = append(route, n.at)
	}
	return route
}
