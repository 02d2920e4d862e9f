// Package grid finds neighbouring circles on a plane that wraps.
package grid

import (
	"iter"
	"math"
	"slices"

	"tunecade/internal/num"
)

type circle struct {
	centre num.Vec
	radius float64
}

// holds reports whether another circle lies wholly inside this one, without crossing the seam.
func (c circle) holds(o circle) bool {
	return c.radius > o.radius && o.centre.Sub(c.centre).Within(c.radius-o.radius)
}

// A grid takes circles one at a time, each under a number, and lists it in every bucket that it may reach into.
type grid struct {
	columns, rows int
	per           num.Vec // buckets per px
	heads         []int32 // for each bucket, 1 + the index of its latest listing
	listings      []listing
}

type listing struct {
	circle int32
	next   int32 // as heads
}

// reset empties the grid, keeping its memory, and cuts it into buckets of about a size.
func (g *grid) reset(torus num.Torus, side float64) {
	g.columns, g.rows = max(1, int(torus.X/side)), max(1, int(torus.Y/side))
	g.per = num.V(float64(g.columns)/torus.X, float64(g.rows)/torus.Y)
	g.heads = slices.Grow(g.heads[:0], g.columns*g.rows)[:g.columns*g.rows]
	clear(g.heads)
	g.listings = g.listings[:0]
}

// under yields each bucket under a circle's bounding box.
func (g *grid) under(centre num.Vec, radius float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, columns := cover(centre.X, radius, g.per.X, g.columns)
		row, rows := cover(centre.Y, radius, g.per.Y, g.rows)
		column := left
		for range rows * columns {
			if !yield(row*g.columns + wrapped(column, g.columns)) {
				return
			}
			column++
			if column == left+columns {
				column, row = left, wrapped(row+1, g.rows)
			}
		}
	}
}

// in yields the circles that a bucket lists.
func (g *grid) in(bucket int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for at := g.heads[bucket]; at > 0 && yield(g.listings[at-1].circle); {
			at = g.listings[at-1].next
		}
	}
}

func (g *grid) list(bucket int, circle int32) {
	g.listings = append(g.listings, listing{circle, g.heads[bucket]})
	g.heads[bucket] = int32(len(g.listings))
}

// unlist takes some circles out of every bucket.
func (g *grid) unlist(unwanted func(circle int32) bool) {
	for bucket := range g.heads {
		for link := &g.heads[bucket]; *link > 0; {
			l := &g.listings[*link-1]
			if unwanted(l.circle) {
				*link = l.next
			} else {
				link = &l.next
			}
		}
	}
}

// cover returns the first bucket, wrapped, and the number that a circle spans on an axis with so many buckets per px.
func cover(centre, radius, per float64, buckets int) (first, count int) {
	first = int(math.Floor((centre - radius) * per))
	count = min(int((centre+radius)*per)-first+1, buckets)
	if first < 0 || first >= buckets {
		first = (first%buckets + buckets) % buckets
	}
	return first, count
}

// wrapped brings an index of under twice the count back across the seam.
func wrapped(index, count int) int {
	if index >= count {
		return index - count
	}
	return index
}
