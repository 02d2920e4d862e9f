// Package grid finds neighbouring circles on a plane that wraps.
package grid

import (
	"iter"
	"slices"

	"tunecade/internal/num"
)

// rounding is more than arithmetic loses on the largest dish, in px.
const rounding = 0.001

type circle struct {
	centre num.Vec
	radius float64
}

// holds reports whether another circle lies wholly inside this one, without crossing the seam.
func (c circle) holds(o circle) bool {
	return c.radius > o.radius && o.centre.Sub(c.centre).Within(c.radius-o.radius)
}

// half returns half of the size of the circle's bounding box.
func (c circle) half() num.Vec { return num.V(c.radius, c.radius) }

// A grid takes circles one at a time, each under a number, and lists it in every bucket that it may reach into.
type grid struct {
	tiling
	heads    []int32 // for each bucket, 1 + the index of its latest listing
	listings []listing
}

type listing struct {
	circle int32
	next   int32 // as heads
}

// reset empties the grid, keeping its memory, and cuts it into buckets of about a size.
func (g *grid) reset(torus num.Torus, side float64) {
	g.tiling = tile(torus, side)
	g.heads = slices.Grow(g.heads[:0], g.columns*g.rows)[:g.columns*g.rows]
	clear(g.heads)
	g.listings = g.listings[:0]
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
