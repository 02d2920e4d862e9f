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
	circles       []Circle // by row, then by column
	width, height float32
	columns, rows int
	perX, perY    float32 // buckets per px
	starts        []int32 // where each bucket begins in circles, and one past the last
	homes         []int32 // the bucket of each circle, while building
}

// Build sorts circles, whose centres must be wrapped, into the grid. It reuses
// the grid's memory.
func (g *Grid) Build(torus num.Torus, circles []Circle) {
	// About a circle to a bucket. Buckets are flat, because a search pays for
	// each row that it reads and next to nothing for a column.
	side := math.Sqrt(torus.X * torus.Y / float64(len(circles)+1))
	g.columns, g.rows = max(1, int(2*torus.X/side)), max(1, int(torus.Y/side))
	g.width, g.height = float32(torus.X), float32(torus.Y)
	g.perX, g.perY = float32(g.columns)/g.width, float32(g.rows)/g.height

	buckets := g.columns * g.rows
	starts := slices.Grow(g.starts[:0], buckets+1)[:buckets+1]
	clear(starts)
	homes := slices.Grow(g.homes[:0], len(circles))[:len(circles)]
	perX, perY, columns, rows := g.perX, g.perY, g.columns, g.rows
	for i, c := range circles {
		home := min(int(c.Y*perY), rows-1)*columns + min(int(c.X*perX), columns-1)
		homes[i] = int32(home)
		starts[home]++
	}
	total := int32(0)
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	sorted := slices.Grow(g.circles[:0], len(circles))[:len(circles)]
	for i, home := range homes {
		starts[home]--
		sorted[starts[home]] = circles[i]
	}
	g.starts, g.circles, g.homes = starts, sorted, homes
}

// Crowded appends the index of each circle for which [Grid.Smaller] would find
// anything. Most of a tick is spent here.
func (g *Grid) Crowded(gap float32, found []int32) []int32 {
	gap += rounding
	for i, c := range g.circles {
		// Hiding the circle from its own search spares a branch that cannot be predicted.
		g.circles[i].X = -math.MaxFloat32
		near := c.R + gap
		reach := near + c.R
		crowded := g.anyCovered(c, near)
		if c.X < reach || c.Y < reach || c.X+reach >= g.width || c.Y+reach >= g.height {
			for image, more := g.nextImage(c, c, reach); more && !crowded; image, more = g.nextImage(c, image, reach) {
				crowded = g.anyCovered(image, near)
			}
		}
		if g.circles[i].X = c.X; crowded {
			found = append(found, c.Index)
		}
	}
	return found
}

func (g *Grid) anyCovered(c Circle, near float32) bool {
	for first, width, end := g.around(c, near+c.R); first < end; first += g.columns {
		for i, stop := g.starts[first], g.starts[first+width]; i < stop; i++ {
			if c.covers(g.circles[i], near) {
				return true
			}
		}
	}
	return false
}

// Smaller appends the indices of the other circles that are no larger than c
// and come within gap px of it, and perhaps a few that nearly do. One that is
// near on both sides of the torus is listed twice.
func (g *Grid) Smaller(c Circle, gap float32, found []int32) []int32 {
	near := c.R + gap + rounding
	for image, more := c, true; more; image, more = g.nextImage(c, image, near+c.R) {
		for first, width, end := g.around(image, near+c.R); first < end; first += g.columns {
			for _, o := range g.circles[g.starts[first]:g.starts[first+width]] {
				if image.covers(o, near) && o.Index != c.Index {
					found = append(found, o.Index)
				}
			}
		}
	}
	return found
}

// covers reports whether o is no larger than c, with its edge within near of c's centre.
func (c Circle) covers(o Circle, near float32) bool {
	dx, dy, limit := o.X-c.X, o.Y-c.Y, near+o.R
	return float32(dx*dx)+float32(dy*dy) < float32(limit*limit) && o.R <= c.R
}

// around returns the buckets within reach of a centre: width of them from
// first, and the same in each further row up to end.
func (g *Grid) around(c Circle, reach float32) (first, width, end int) {
	left := max(int((c.X-reach)*g.perX), 0)
	return max(int((c.Y-reach)*g.perY), 0)*g.columns + left,
		min(int((c.X+reach)*g.perX)+1, g.columns) - left,
		min(int((c.Y+reach)*g.perY)+1, g.rows) * g.columns
}

// nextImage steps from a circle through its copies beyond the seams that it
// reaches: across, down, and both.
func (g *Grid) nextImage(c, image Circle, reach float32) (Circle, bool) {
	if x := beyond(c.X, reach, g.width); image.X != x {
		image.X = x
		return image, true
	}
	y := beyond(c.Y, reach, g.height)
	more := image.Y != y
	image.X, image.Y = c.X, y
	return image, more
}

// beyond returns where a centre is as seen from across the nearer seam, or the
// centre itself if that seam is out of reach.
func beyond(centre, reach, size float32) float32 {
	switch {
	case centre+centre < size && centre < reach:
		return centre + size
	case centre+centre >= size && centre+reach >= size:
		return centre - size
	}
	return centre
}
