package terrain

import (
	"math"

	"tunecade/internal/num"
)

const (
	mostNodes = 20_000 // that one search takes up
	unreached = math.MaxFloat64
)

// A search is A* over the lattice.
type search struct {
	lattice
	queue  queue
	pocket []*node

	// What is being asked.
	Lore
	body    Body
	goal    num.Vec
	longest float64
	needed  float64 // px of room
}

// explore returns the last node of the best path, or nil if the cell cannot even reach a node. If the goal is
// beyond the horizon, a path that has come well towards it counts as found.
func (m *Map) explore(b Body, goal num.Vec, reach, longest float64, lore Lore) (best *node, found bool) {
	s := &m.search
	s.serial++
	s.queue, s.Lore, s.body, s.goal, s.longest = s.queue[:0], lore, b, goal, longest
	s.needed = min(b.Radius, wideOpen)
	m.spread(&node{square: s.squareAt(b.At), at: b.At}, none)

	farEnough := m.torus.Between(b.At, goal).Len() - horizon/2
	nearest, most := 0.0, mostNodes
	if lore.Learnt && max(s.columns, s.rows) <= window {
		farEnough, most = 0, len(s.nodes)
	}
	for taken, doubtAt := 0, pocketNodes; len(s.queue) > 0 && taken < most; {
		index := s.queue.pop()
		n := &s.nodes[index]
		if n.done {
			continue
		}
		n.done = true
		taken++
		left := m.torus.Between(n.at, goal)
		if best == nil || left.Within(nearest) {
			best, nearest = n, left.Len()
		}
		if farEnough > horizon/2 && left.Within(farEnough) || left.Within(reach+2*spacing) && m.leadsTo(Body{n.at, b.Radius, b.Wary}, left, reach) {
			return n, true
		}
		m.spread(n, index)
		// Only a node nearer than the best, or near enough to be the last, could change the answer.
		if taken == doubtAt {
			doubtAt += doubtAt / 3
			if telling := max(nearest, reach+2*spacing); num.Mul(telling, telling) < float64(taken*spacing*spacing/4) && m.shutOut(telling) {
				break
			}
		}
	}
	return best, false
}

// before returns the node that a path came to one from, or nil.
func (s *search) before(n *node) *node {
	if n.from == none {
		return nil
	}
	return &s.nodes[n.from]
}

// spread queues the nodes round one that the cell can swim to from it, more cheaply than from any before.
func (m *Map) spread(n *node, index int32) {
	s := &m.search
	columns, rows := around(n.square.column, s.columns), around(n.square.row, s.rows)
	nodes, serial := s.nodes, s.serial
	for _, row := range &rows {
		first := s.index(square{0, row})
		for _, column := range &columns {
			i := first + column&(window-1)
			next := &nodes[i]
			if next.serial != serial {
				m.meet(next, square{column, row})
			}
			if next.done || next.room < s.needed || next.square != (square{column, row}) { // the search may have another in its place in the window
				continue
			}
			move := m.torus.Between(n.at, next.at)
			plain := n.cost + move.Len()
			if plain >= next.cost {
				continue
			}
			cost := plain
			if s.Toil != nil {
				cost = n.cost + num.Mul(move.Len(), s.Toil(next.at, move))
			}
			estimate := cost + latticeLength(m.torus.Between(next.at, s.goal))
			if cost < next.cost && estimate <= s.longest && (s.body.roomy(n, next, plain-n.cost) || m.Open(Body{n.at, s.body.Radius, s.body.Wary}, move)) {
				next.cost, next.from = cost, index
				s.queue.push(queued{estimate, i})
			}
		}
	}
}

// roomy reports whether two nodes, a length apart, have so much room that nothing can be in the way between them.
func (b *Body) roomy(from, to *node, length float64) bool {
	here, there := from.room, to.room
	if b.Wary {
		here, there = from.waryRoom, to.waryRoom
	}
	needed := num.V(b.Radius, num.Half(length))
	return here > 0 && there > 0 && needed.Within(here) && needed.Within(there)
}

// latticeLength is the length of a way in straight and diagonal steps. It is a little too long, which makes the
// search follow one of several equal paths to its end.
func latticeLength(way num.Vec) float64 {
	long, short := math.Abs(way.X), math.Abs(way.Y)
	if short > long {
		long, short = short, long
	}
	return num.Mul(1.02, long+num.Mul(math.Sqrt2-1, short))
}
