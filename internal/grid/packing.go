package grid

import (
	"math"

	"tunecade/internal/num"
)

// Packing takes circles one at a time and says whether another would fit.
type Packing struct {
	torus         num.Torus
	columns, rows int
	heads         []int32 // for each bucket, 1 + the index of its latest circle
	circles       []packed
}

type packed struct {
	centre num.Vec
	radius float64
	next   int32 // as heads
}

// NewPacking makes room for about count circles of up to the largest radius.
func NewPacking(torus num.Torus, count int, largest float64) *Packing {
	// A bucket is wide enough that circles in buckets that do not touch cannot overlap.
	side := max(largest+largest, math.Sqrt(torus.X*torus.Y/float64(count+1)))
	columns, rows := max(1, int(torus.X/side)), max(1, int(torus.Y/side))
	return &Packing{torus, columns, rows, make([]int32, columns*rows), make([]packed, 0, count)}
}

// Fits reports whether a circle would overlap none that has been added.
func (p *Packing) Fits(centre num.Vec, radius float64) bool {
	column, row := p.bucket(centre)
	for _, down := range [...]int{0, p.rows - 1, 1} {
		heads := p.heads[(row+down)%p.rows*p.columns:]
		for _, right := range [...]int{0, p.columns - 1, 1} {
			for i := heads[(column+right)%p.columns]; i > 0; i = p.circles[i-1].next {
				if o := &p.circles[i-1]; p.torus.Between(centre, o.centre).Within(radius + o.radius) {
					return false
				}
			}
		}
	}
	return true
}

// Add takes a circle whose centre is wrapped.
func (p *Packing) Add(centre num.Vec, radius float64) {
	column, row := p.bucket(centre)
	head := &p.heads[row*p.columns+column]
	p.circles = append(p.circles, packed{centre, radius, *head})
	*head = int32(len(p.circles))
}

func (p *Packing) bucket(at num.Vec) (column, row int) {
	return min(int(at.X/p.torus.X*float64(p.columns)), p.columns-1), min(int(at.Y/p.torus.Y*float64(p.rows)), p.rows-1)
}
