package grid

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Touched reports whether two cells overlapped at any moment of the tick, so that fast ones cannot pass through each other.
func Touched(torus num.Torus, a, b archetypes.Cell) bool {
	apart := torus.Between(a.Position.Vec, b.Position.Vec)
	moved := b.Velocity.Sub(a.Velocity.Vec).Scale(sim.Dt)
	return num.Closest(apart, moved).Within(a.R + b.R)
}

// Reach returns a distance from a cell's centre that takes in all that it covered during the tick.
func Reach(radius float64, velocity num.Vec) float64 {
	return radius + num.Mul(math.Abs(velocity.X)+math.Abs(velocity.Y), sim.Dt) + rounding
}

// Crowded appends the index of each cell that touched a smaller one. It may repeat some, and add some that did not.
func (n *Neighbours) Crowded(cells []archetypes.Cell, found []int32) []int32 {
	if n.piled {
		for i := range cells {
			found = append(found, int32(i))
		}
		return found
	}
	slots, pairs := n.slots, n.pairs
	for i := range pairs {
		p := &pairs[i]
		a, b := &slots[p.a], &slots[p.b]
		if p.giant || b.swept.centre.Add(p.seam).Sub(a.swept.centre).Within(a.swept.radius+b.swept.radius) {
			found = n.appendEater(found, cells, a.cell, b.cell)
		}
	}
	return found
}

// appendEater appends the larger of two cells, if there is one and they touched.
func (n *Neighbours) appendEater(found []int32, cells []archetypes.Cell, a, b int32) []int32 {
	if cells[a].R < cells[b].R {
		a, b = b, a
	}
	if cells[a].R > cells[b].R && Touched(n.torus, cells[a], cells[b]) {
		return append(found, a)
	}
	return found
}

// Near appends the indices of the other cells that one touched. It may add some that it did not.
func (n *Neighbours) Near(cell int32, found []int32) []int32 {
	at := n.owners[cell].slot
	swept := n.slots[at].swept
	n.search++
	n.slots[at].met = n.search
	for bucket := range n.grid.under(swept.centre, swept.half()) {
		for other := range n.grid.in(bucket) {
			o := &n.slots[other]
			if o.moored && o.met != n.search && n.torus.Between(swept.centre, o.swept.centre).Within(swept.radius+o.swept.radius) {
				o.met, found = n.search, append(found, o.cell)
			}
		}
	}
	return found
}

// Hide keeps cells out of what [Neighbours.Near] finds, until the next update.
func (n *Neighbours) Hide(hidden func(cell int32) bool) {
	n.grid.unlist(func(at int32) bool { return !n.slots[at].moored || hidden(n.slots[at].cell) })
	n.piled = true
}
