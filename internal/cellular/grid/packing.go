package grid

import (
	"iter"
	"math"

	"tunecade/internal/num"
)

// Packing takes circles that do not overlap, one at a time, and says whether
// another would fit. Each is listed in every bucket that it may reach into.
type Packing struct {
	torus         num.Torus
	columns, rows int
	heads         []int32 // for each bucket, 1 + the index of its latest listing
	listings      []listing
	circles       []packed
}

type listing struct {
	circle int32
	next   int32 // as heads
}

type packed struct {
	centre num.Vec
	radius float64
}

// NewPacking makes room for about count circles of at least the smallest radius.
func NewPacking(torus num.Torus, count int, smallest float64) *Packing {
	side := max(4*smallest, math.Sqrt(torus.X*torus.Y/float64(count+1)))
	columns, rows := max(1, int(torus.X/side)), max(1, int(torus.Y/side))
	return &Packing{torus, columns, rows, make([]int32, columns*rows), make([]listing, 0, 2*count), make([]packed, 0, count)}
}

// Fits reports whether a circle would overlap none that has been added.
func (p *Packing) Fits(centre num.Vec, radius float64) bool {
	for head := range p.buckets(centre, radius) {
		for i := *head; i > 0; i = p.listings[i-1].next {
			if o := &p.circles[p.listings[i-1].circle]; p.torus.Between(centre, o.centre).Within(radius + o.radius) {
				return false
			}
		}
	}
	return true
}

// Add takes a circle whose centre is wrapped.
func (p *Packing) Add(centre num.Vec, radius float64) {
	for head := range p.buckets(centre, radius) {
		p.listings = append(p.listings, listing{int32(len(p.circles)), *head})
		*head = int32(len(p.listings))
	}
	p.circles = append(p.circles, packed{centre, radius})
}

// buckets yields the head of each bucket under a circle's bounding box.
func (p *Packing) buckets(centre num.Vec, radius float64) iter.Seq[*int32] {
	return func(yield func(*int32) bool) {
		left, columns := cover(centre.X, radius, p.torus.X, p.columns)
		top, rows := cover(centre.Y, radius, p.torus.Y, p.rows)
		for row := range rows {
			heads := p.heads[(top+row)%p.rows*p.columns:]
			for column := range columns {
				if !yield(&heads[(left+column)%p.columns]) {
					return
				}
			}
		}
	}
}

// cover returns the first bucket, wrapped, and the number that a circle spans on one axis.
func cover(centre, radius, size float64, buckets int) (first, count int) {
	per := float64(buckets) / size
	first = int(math.Floor((centre - radius) * per))
	count = min(int((centre+radius)*per)-first+1, buckets)
	if first < 0 || first >= buckets {
		first = (first%buckets + buckets) % buckets
	}
	return first, count
}
