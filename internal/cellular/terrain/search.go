package terrain

import (
	"math"
	"slices"

	"tunecade/internal/num"
)

const (
	spacing   = 16.0   // px between nodes, roughly
	window    = 256    // nodes along each side of what one search can hold
	mostNodes = 20_000 // that one search takes up
	wideOpen  = 200    // px of room, beyond which it is not measured
)

// A search is A* over a lattice of the dish. Nodes are surveyed when first met and kept in a window that
// wraps, so that memory and cost do not grow with the dish.
type search struct {
	columns, rows int
	step          num.Vec
	nodes         []node
	queue         []queued // a binary heap
	serial        int      // of the search under way
	Lore                   // of whoever is searching
}

type node struct {
	column, row int
	at          num.Vec // the roomiest spot in its square, so that nodes line up along the middle of a gap
	room        float64 // px to the nearest rock
	waryRoom    float64 // px to the nearest rock or thorn

	serial int     // of the latest search that met it; 0 if it has never been surveyed
	cost   float64 // px from the start; negative if not reached
	from   *node
	done   bool
}

type queued struct {
	estimate float64
	*node
}

func newSearch(torus num.Torus) search {
	s := search{columns: max(3, int(torus.X/spacing)), rows: max(3, int(torus.Y/spacing))}
	s.step = num.V(torus.X/float64(s.columns), torus.Y/float64(s.rows))
	s.nodes = make([]node, min(s.columns, window)*min(s.rows, window))
	s.queue = make([]queued, 0, 2048)
	return s
}

// explore returns the last node of the best path, or nil if the cell cannot even reach a node. If the goal is
// beyond the horizon, a path that has come well towards it counts as found.
func (m *Map) explore(b Body, goal num.Vec, reach, longest float64, lore Lore) (best *node, found bool) {
	s := &m.search
	s.serial++
	s.Lore = lore
	s.queue = s.queue[:0]
	start := node{column: int(b.At.X / s.step.X), row: int(b.At.Y / s.step.Y), at: b.At}
	m.spread(b, &start, nil, goal, longest)

	farEnough := m.torus.Between(b.At, goal).Len() - horizon/2
	nearest, most := 0.0, mostNodes
	if lore.Learnt && max(s.columns, s.rows) <= window {
		farEnough, most = 0, len(s.nodes)
	}
	for taken := 0; len(s.queue) > 0 && taken < most; {
		n := s.pop()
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
		m.spread(b, n, n, goal, longest)
	}
	return best, false
}

// spread queues the nodes round one that a cell can swim to from it.
func (m *Map) spread(b Body, n, from *node, goal num.Vec, longest float64) {
	for i := range 9 {
		next := m.node(n.column+i%3-1, n.row+i/3-1)
		if next == nil || next.done || next.room < min(b.Radius, wideOpen) {
			continue
		}
		move := m.torus.Between(n.at, next.at)
		cost := n.cost + move.Len()
		if next.cost >= 0 && next.cost <= cost {
			continue
		}
		room := min(n.room, next.room)
		if b.Wary {
			room = min(n.waryRoom, next.waryRoom)
		}
		// Between two roomy nodes nothing can be in the way, so only the others need a closer look.
		roomy := room > 0 && num.V(b.Radius, num.Half(cost-n.cost)).Within(room)
		if toil := m.search.Toil; toil != nil {
			cost = n.cost + num.Mul(move.Len(), toil(next.at, move))
			if next.cost >= 0 && next.cost <= cost {
				continue
			}
		}
		estimate := cost + latticeLength(m.torus.Between(next.at, goal))
		if estimate <= longest && (roomy || m.Open(Body{n.at, b.Radius, b.Wary}, move)) {
			next.cost, next.from = cost, from
			m.search.push(queued{estimate, next})
		}
	}
}

// latticeLength is the length of a way in straight and diagonal steps. It is a little too long, which makes the
// search follow one of several equal paths to its end.
func latticeLength(way num.Vec) float64 {
	x, y := math.Abs(way.X), math.Abs(way.Y)
	return num.Mul(1.02, max(x, y)+num.Mul(math.Sqrt2-1, min(x, y)))
}

// node returns a node, ready for this search, or nil if the search has another in its place in the window.
func (m *Map) node(column, row int) *node {
	s := &m.search
	column, row = wrapIndex(column, s.columns), wrapIndex(row, s.rows)
	n := &s.nodes[row%window*min(s.columns, window)+column%window]
	known := n.serial > 0 && n.column == column && n.row == row
	switch {
	case n.serial == s.serial && known:
		return n
	case n.serial == s.serial:
		return nil
	case !known:
		*n = m.surveyNode(column, row)
	}
	n.serial, n.cost, n.done = s.serial, -1, false
	return n
}

func wrapIndex(i, count int) int {
	switch {
	case i < 0:
		return i + count
	case i >= count:
		return i - count
	}
	return i
}

func (m *Map) surveyNode(column, row int) node {
	step := m.search.step
	centre := num.V(num.Mul(float64(column)+0.5, step.X), num.Mul(float64(row)+0.5, step.Y))
	rocks := m.rocks.near(centre, wideOpen+spacing)
	var spot num.Vec
	room := roomAt(spot, rocks)
	rocks = slices.DeleteFunc(rocks, func(d disc) bool { return !d.at.Within(d.radius + room + spacing) }) // no other is the nearest to any spot
	for i := range 9 {
		other := num.V(num.Mul(float64(i%3-1), step.X/3), num.Mul(float64(i/3-1), step.Y/3))
		roomThere := roomAt(other, rocks)
		if roomThere > room {
			spot, room = other, roomThere
		}
	}
	waryRoom := min(room, roomAt(spot, m.thorns.near(centre, wideOpen+spacing)))
	return node{column: column, row: row, at: centre.Add(spot), room: room, waryRoom: waryRoom}
}

func roomAt(at num.Vec, discs []disc) float64 {
	room := float64(wideOpen)
	for _, d := range discs {
		room = min(room, d.at.Sub(at).Len()-d.radius)
	}
	return room
}

// push and pop keep the heap by hand, because container/heap allocates for each element.
func (s *search) push(q queued) {
	s.queue = append(s.queue, q)
	for i := len(s.queue) - 1; i > 0 && q.estimate < s.queue[(i-1)/2].estimate; i = (i - 1) / 2 {
		s.queue[i], s.queue[(i-1)/2] = s.queue[(i-1)/2], q
	}
}

func (s *search) pop() *node {
	first, last := s.queue[0], len(s.queue)-1
	s.queue[0] = s.queue[last]
	s.queue = s.queue[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.queue[child+1].estimate < s.queue[child].estimate {
			child++
		}
		if s.queue[i].estimate <= s.queue[child].estimate {
			break
		}
		s.queue[i], s.queue[child] = s.queue[child], s.queue[i]
	}
	return first.node
}
