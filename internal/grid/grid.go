// Package grid finds neighbouring circles on a plane that wraps.
package grid

import (
	"math"
	"slices"

	"tunecade/internal/num"
)

// Circle is a rough copy of a circle: single precision keeps a large grid in
// cache, and searches allow for its rounding.
type Circle struct {
	X, Y, R float32
	Index   int32 // the caller's
}

// rounding is more than single precision loses on the largest dish, in px.
const rounding = 0.05

// Grid holds circles sorted into buckets by their centres.
//
// Each circle looks only for those no larger than itself, which must lie within
// twice its own radius. So the buckets can suit the many small circles, and a
// giant pays in proportion to its own area.
type Grid struct {
	Circles []Circle // by row, then by column

	width, height float32
	columns, rows int
	perX, perY    float32 // buckets per px
	starts        []int32 // where each bucket begins in Circles, and one past the last
}

// Build sorts circles, whose centres must be wrapped, into the grid. It reuses
// the grid's memory.
func (g *Grid) Build(torus num.Torus, circles []Circle) {
	// About a circle to a bucket. Buckets are flat, because a search pays for
	// each row that it reads and next to nothing for a column.
	side := math.Sqrt(torus.X * torus.Y / float64(len(circles)+1))
	g.columns, g.rows = max(1, int(3*torus.X/side)), max(1, int(torus.Y/side))
	g.width, g.height = float32(torus.X), float32(torus.Y)
	g.perX, g.perY = float32(g.columns)/g.width, float32(g.rows)/g.height

	buckets := g.columns * g.rows
	starts := slices.Grow(g.starts[:0], buckets+1)[:buckets+1]
	clear(starts)
	for _, c := range circles {
		starts[g.bucket(c)]++
	}
	total := int32(0)
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	sorted := slices.Grow(g.Circles[:0], len(circles))[:len(circles)]
	for _, c := range circles {
		b := g.bucket(c)
		starts[b]--
		sorted[starts[b]] = c
	}
	g.starts, g.Circles = starts, sorted
}

func (g *Grid) bucket(c Circle) int {
	return min(int(c.Y*g.perY), g.rows-1)*g.columns + min(int(c.X*g.perX), g.columns-1)
}

// Smaller appends the indices of the other circles that are no larger than c
// and come within gap px of it, and perhaps a few that nearly do. It stops
// early once found has enough.
func (g *Grid) Smaller(c Circle, gap float32, enough int, found []int32) []int32 {
	near := c.R + gap + rounding
	left, columns := stretch(c.X, near+c.R, g.perX, g.columns)
	row, rows := stretch(c.Y, near+c.R, g.perY, g.rows)
	for ; rows > 0 && len(found) < enough; rows-- {
		starts := g.starts[row*g.columns:]
		if over := left + columns - g.columns; over > 0 { // across the seam
			found = g.sift(g.Circles[starts[0]:starts[over]], c, near, enough, found)
		}
		found = g.sift(g.Circles[starts[left]:starts[min(left+columns, g.columns)]], c, near, enough, found)
		if row++; row == g.rows {
			row = 0
		}
	}
	return found
}

// stretch returns the first of the buckets within reach of a centre along one
// axis, wrapped, and how many there are.
func stretch(centre, reach, per float32, buckets int) (first, count int) {
	low := float32((centre - reach) * per)
	first = int(low)
	if low < 0 {
		first--
	}
	count = int((centre+reach)*per) - first + 1
	if count >= buckets {
		return 0, buckets
	}
	if first < 0 {
		first += buckets
	}
	return first, count
}

func (g *Grid) sift(others []Circle, c Circle, near float32, enough int, found []int32) []int32 {
	for _, o := range others {
		dx, dy, limit := across(o.X-c.X, g.width), across(o.Y-c.Y, g.height), near+o.R
		if float32(dx*dx)+float32(dy*dy) < float32(limit*limit) && o.Index != c.Index && o.R <= c.R {
			if found = append(found, o.Index); len(found) >= enough {
				break
			}
		}
	}
	return found
}

func across(d, size float32) float32 {
	if d+d > size {
		return d - size
	}
	if d+d < -size {
		return d + size
	}
	return d
}
