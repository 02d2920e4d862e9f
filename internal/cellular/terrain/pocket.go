package terrain

import "tunecade/internal/num"

// pocketNodes is the most nodes that a pocket is taken to have.
const pocketNodes = 64

// shutOut reports whether the search can take up no more nodes within a distance of its goal, because all that are
// left there lie in a pocket. It looks from the inside, which spares a search for a hidden player the rest of the dish.
func (m *Map) shutOut(distance float64) bool {
	s := &m.search
	s.pocket = s.pocket[:0]
	columns, rows := int32(distance/s.step.X)+1, int32(distance/s.step.Y)+1
	if max(s.columns, s.rows) > window || int(max(columns, rows)) >= min(s.columns, s.rows) {
		return false
	}
	defer s.leavePocket()
	middle := s.squareAt(s.goal)
	for row := -rows; row <= rows; row++ {
		for column := -columns; column <= columns; column++ {
			n := m.nodeBeside(middle, column, row)
			if s.awaits(n) && m.torus.Between(n.at, s.goal).Within(distance) && !s.enterPocket(n) {
				return false
			}
		}
	}
	for flooded := 0; flooded < len(s.pocket); { // it grows meanwhile
		inner := s.pocket[flooded]
		flooded++
		for side := range int32(9) {
			n := m.nodeBeside(inner.square, side%3-1, side/3-1)
			if s.awaits(n) && m.mayPass(n, inner) && !s.enterPocket(n) {
				return false
			}
		}
	}
	return true
}

// nodeBeside returns the node that is some columns and rows on from a square, in a dish that fits the window.
func (m *Map) nodeBeside(from square, columns, rows int32) *node {
	s := &m.search
	place := square{wrapIndex(from.column+columns, s.columns), wrapIndex(from.row+rows, s.rows)}
	n := &s.nodes[s.index(place)]
	if n.serial != s.serial {
		m.meet(n, place)
	}
	return n
}

// awaits reports whether the cell fits at a node that is neither taken up nor known to be in the pocket.
func (s *search) awaits(n *node) bool { return !n.done && !n.pocketed && n.room >= s.needed }

// mayPass errs towards yes.
func (m *Map) mayPass(from, to *node) bool {
	b, move := m.search.body, m.torus.Between(from.at, to.at)
	return b.roomy(from, to, num.Mul(0.99, move.Len())) || m.Open(Body{from.at, b.Radius, b.Wary}, move)
}

// enterPocket adds a node. It fails if that shows that there is no pocket: the search has a way there, or it is too large.
func (s *search) enterPocket(n *node) bool {
	n.pocketed, s.pocket = true, append(s.pocket, n)
	return n.cost == unreached && len(s.pocket) < pocketNodes
}

func (s *search) leavePocket() {
	for _, n := range s.pocket {
		n.pocketed = false
	}
}
