package grid

import (
	"math"

	"tunecade/internal/num"
)

// Packing takes circles that do not overlap, one at a time, and says whether another would fit.
type Packing struct {
	torus   num.Torus
	grid    grid
	circles []circle
}

// NewPacking makes room for about count circles of at least the smallest radius.
func NewPacking(torus num.Torus, count int, smallest float64) *Packing {
	p := &Packing{torus, grid{listings: make([]listing, 0, 2*count)}, make([]circle, 0, count)}
	p.grid.reset(torus, max(4*smallest, math.Sqrt(torus.X*torus.Y/float64(count+1))))
	return p
}

// Fits reports whether a circle would overlap none that has been added.
func (p *Packing) Fits(centre num.Vec, radius float64) bool {
	for bucket := range p.grid.under(centre, num.V(radius, radius)) {
		for i := range p.grid.in(bucket) {
			if o := &p.circles[i]; p.torus.Between(centre, o.centre).Within(radius + o.radius) {
				return false
			}
		}
	}
	return true
}

// Add takes a circle whose centre is wrapped.
func (p *Packing) Add(centre num.Vec, radius float64) {
	for bucket := range p.grid.under(centre, num.V(radius, radius)) {
		p.grid.list(bucket, int32(len(p.circles)))
	}
	p.circles = append(p.circles, circle{centre, radius})
}
