// Package grid finds neighbouring circles on a plane that wraps.
package grid

import (
	"math"

	"tunecade/internal/num"
)

// Circle is a rough copy of a circle: single precision keeps a large grid in
// cache, and searches allow for its rounding.
type Circle struct {
	X, Y, R float32
	index   int32
}

// rounding is more than single precision loses on the largest dish, in px.
const rounding = 0.05

// Grid holds circles in horizontal bands, each in order of their left edges.
//
// A circle is listed in every band that it reaches into, so two that overlap
// share a band, and there the second begins before the first ends. The bands
// suit the many small circles, and a giant pays in proportion to its own area.
type Grid struct {
	torus num.Torus // and count: what the bands and columns were chosen for
	count int

	width, height  float32
	columns, bands int
	perX, perY     float32 // columns and bands per px

	listed []Circle // by band, then by column; then [lookAhead] that touch nothing
	starts []int32  // where each bucket begins in listed, and one past the last

	// The caller's circles, then copies as seen across a seam; and the buckets that they go in.
	images  []Circle
	places  []place
	awkward []int32
}

type place struct{ bucket, image int32 }

// Reset empties the grid, keeping its memory, and returns n circles for the
// caller to fill in with wrapped centres. Searches name them by their index.
func (g *Grid) Reset(n int) []Circle {
	g.images = resize(g.images, n)
	return g.images
}

// Build sorts the circles. Those within gap px of each other will count as touching.
func (g *Grid) Build(torus num.Torus, gap float32) {
	if torus != g.torus || len(g.images) != g.count {
		g.divide(torus, len(g.images))
	}
	g.place(float32(gap/2) + rounding)
	g.starts, g.listed = resize(g.starts, g.columns*g.bands+1), resize(g.listed, len(g.places)+lookAhead)
	g.sort()
	for i := range lookAhead {
		g.listed[len(g.places)+i] = Circle{X: -math.MaxFloat32}
	}
}

// sort lists the images by their places, with a counting sort.
func (g *Grid) sort() {
	starts := g.starts
	clear(starts)
	for _, p := range g.places {
		starts[p.bucket]++
	}
	total := int32(0)
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	listed, images := g.listed, g.images
	for _, p := range g.places {
		at := starts[p.bucket] - 1
		starts[p.bucket], listed[at] = at, images[p.image]
	}
}

// divide chooses the bands and columns for a number of circles.
func (g *Grid) divide(torus num.Torus, count int) {
	spacing := math.Sqrt(torus.X * torus.Y / float64(count+1))
	g.torus, g.count = torus, count
	g.columns, g.bands = max(1, int(3*torus.X/spacing)), max(1, int(math.Round(0.5*torus.Y/spacing)))
	g.width, g.height = float32(torus.X), float32(torus.Y)
	g.perX, g.perY = float32(g.columns)/g.width, float32(g.bands)/g.height
}

// resize returns n elements, with room to spare so that it seldom allocates.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, 2*n)
	}
	return s[:n]
}

// place widens each circle by a margin, and works out its buckets.
func (g *Grid) place(margin float32) {
	g.places, g.awkward = resize(g.places, 2*len(g.images)), resize(g.awkward, len(g.images))[:0]
	g.places = g.places[:g.placePlain(margin)]
	for _, i := range g.awkward {
		g.placeAwkward(g.images[i])
	}
}

// placePlain places the circles that lie in one band or two and cross no seam, and
// notes the rest as awkward. It returns how many places it has filled.
func (g *Grid) placePlain(margin float32) (n int) {
	circles, places := g.images, g.places
	height, perX, perY := g.height-rounding, g.perX, g.perY
	for i := range circles {
		c := &circles[i]
		c.R, c.index = c.R+margin, int32(i)
		left, top, bottom := c.X-c.R, int((c.Y-c.R)*perY), int((c.Y+c.R)*perY)
		if left < 0 || c.Y < c.R || c.Y+c.R >= height || bottom > top+1 {
			g.awkward = g.awkward[:len(g.awkward)+1] // append would put a call in this loop
			g.awkward[len(g.awkward)-1] = int32(i)
			continue
		}
		// The second place is always written, and kept only if it is needed: a
		// branch here could not be predicted.
		bucket := top*g.columns + int(left*perX)
		places[n], places[n+1] = place{int32(bucket), int32(i)}, place{int32(bucket + g.columns), int32(i)}
		n += 1 + bottom - top
	}
	return n
}

// placeAwkward lists a circle that is large or crosses a seam. It is moved by
// whole turns of the torus, to where each band sees it.
func (g *Grid) placeAwkward(c Circle) {
	left := c.X - reach(c.R, g.width)
	if left < 0 {
		left, c.X = left+g.width, c.X+g.width
	}
	for band, end := g.bandsOf(c); band < end; band++ {
		home, y := g.unwrap(band, c.Y)
		g.places = append(g.places, place{int32(home*g.columns + min(int(left*g.perX), g.columns-1)), int32(len(g.images))})
		g.images = append(g.images, Circle{c.X, y, c.R, c.index})
	}
}

// reach caps a radius at half the torus, since nothing is farther away than that.
func reach(radius, size float32) float32 {
	if half := float32(size / 2); radius > half {
		return half
	}
	return radius
}

// bandsOf returns the bands that a circle reaches into, which may run past either seam.
func (g *Grid) bandsOf(c Circle) (first, end int) {
	r := reach(c.R, g.height)
	return int((c.Y-r+g.height)*g.perY) - g.bands, int((c.Y+r)*g.perY) + 1
}

// unwrap returns the band that one beyond a seam stands for, and where y is as seen from there.
func (g *Grid) unwrap(band int, y float32) (int, float32) {
	switch {
	case band < 0:
		return band + g.bands, y + g.height
	case band >= g.bands:
		return band - g.bands, y - g.height
	}
	return band, y
}
