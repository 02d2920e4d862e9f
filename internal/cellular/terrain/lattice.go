package terrain

import (
	"slices"

	"tunecade/internal/num"
)

const (
	spacing  = 16.0 // px between nodes, roughly
	window   = 256  // nodes along each side of what one search can hold
	wideOpen = 200  // px of room, beyond which it is not measured
)

// A lattice is the nodes that searches go by. They are surveyed when first met and kept in a window that
// wraps, so that memory and cost do not grow with the dish.
type lattice struct {
	columns, rows int
	step          num.Vec
	nodes         []node
	serial        int32 // of the search under way
	earlier       int32 // of the last search on other terrain, whose nodes count as unsurveyed
}

type node struct {
	at       num.Vec // the roomiest spot in its square, so that nodes line up along the middle of a gap
	room     float64 // px to the nearest rock
	waryRoom float64 // px to the nearest rock or thorn
	square   square

	serial   int32   // of the latest search that met it
	from     int32   // the index of the node before it, or none
	cost     float64 // px from the start; or unreached
	done     bool
	pocketed bool // see [Map.shutOut]
}

type square struct{ column, row int32 }

const none = -1

// lay fits the lattice to a new dish, keeping its memory.
func (l *lattice) lay(torus num.Torus) {
	l.columns, l.rows = max(3, int(torus.X/spacing)), max(3, int(torus.Y/spacing))
	l.step, l.earlier = num.V(torus.X/float64(l.columns), torus.Y/float64(l.rows)), l.serial
	if count := min(l.columns, window) * min(l.rows, window); count != len(l.nodes) {
		l.nodes = make([]node, count)
	}
}

// around returns an index on an axis, and those to each side of it.
func around(index int32, count int) [3]int32 {
	return [...]int32{wrapIndex(index-1, count), wrapIndex(index, count), wrapIndex(index+1, count)}
}

func wrapIndex(i int32, count int) int32 {
	switch {
	case i < 0:
		return i + int32(count)
	case i >= int32(count):
		return i - int32(count)
	}
	return i
}

func (l *lattice) squareAt(at num.Vec) square {
	return square{int32(at.X / l.step.X), int32(at.Y / l.step.Y)}
}

// index returns the place in the window of a square's node.
func (l *lattice) index(s square) int32 {
	return s.row&(window-1)*int32(min(l.columns, window)) + s.column&(window-1)
}

// meet makes a node ready for a search that has not met it, as that of a square.
func (m *Map) meet(n *node, s square) {
	if n.serial <= m.search.earlier || n.square != s {
		m.surveyNode(n, s)
	}
	n.serial, n.cost, n.done = m.search.serial, unreached, false
}

func (m *Map) surveyNode(n *node, s square) {
	step := m.search.step
	centre := num.V(num.Mul(float64(s.column)+0.5, step.X), num.Mul(float64(s.row)+0.5, step.Y))
	rocks := m.rocks.near(centre, min(wideOpen, m.rocks.clearance().AtMost(centre))+spacing)
	var spot num.Vec
	room := roomAt(spot, rocks)
	rocks = slices.DeleteFunc(rocks, func(d disc) bool { return !d.At.Within(d.Radius + room + spacing) }) // no other is the nearest to any spot
	for _, y := range [...]float64{-step.Y / 3, 0, step.Y / 3} {
		for _, x := range [...]float64{-step.X / 3, 0, step.X / 3} {
			roomThere := roomAt(num.V(x, y), rocks)
			if roomThere > room {
				spot, room = num.V(x, y), roomThere
			}
		}
	}
	n.square, n.at, n.room, n.waryRoom = s, centre.Add(spot), room, room
	if m.HasThorns() {
		n.waryRoom = min(room, roomAt(spot, m.thorns.near(centre, max(0, room)+spacing)))
	}
}

func roomAt(at num.Vec, discs []disc) float64 {
	room := float64(wideOpen)
	for _, d := range discs {
		room = min(room, d.At.Sub(at).Len()-d.Radius)
	}
	return room
}
