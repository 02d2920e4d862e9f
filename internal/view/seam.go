package view

import (
	"iter"
	"math"

	"tunecade/internal/num"
)

func (c *canvas) wraps() bool { return c.seam != num.Torus{} }

// nearest returns the repeat of a point that is closest to the middle of the picture.
func (c *canvas) nearest(p num.Vec) num.Vec { return c.Centre.Add(c.way(c.Centre, p)) }

// way returns the shortest way from a to b, across the seam if there is one.
func (c *canvas) way(a, b num.Vec) num.Vec {
	if !c.wraps() {
		return b.Sub(a)
	}
	return c.seam.Between(c.seam.Wrap(a), c.seam.Wrap(b))
}

// repeats yields each place in the picture where something within reach of a point shows:
// none if it is out of sight, two on a seam, four on a corner.
func (c *canvas) repeats(at num.Vec, reach float64) iter.Seq[num.Vec] {
	return func(yield func(num.Vec) bool) {
		left, columns := repeatsAlong(at.X, reach, c.visible.Min.X, c.visible.Max.X, c.seam.X)
		top, rows := repeatsAlong(at.Y, reach, c.visible.Min.Y, c.visible.Max.Y, c.seam.Y)
		for column := range columns {
			for row := range rows {
				if !yield(num.V(left+float64(column)*c.seam.X, top+float64(row)*c.seam.Y)) {
					return
				}
			}
		}
	}
}

// repeatsAlong returns the first repeat of x that reaches between low and high, and how many do.
func repeatsAlong(x, reach, low, high, period float64) (first float64, count int) {
	if period > 0 {
		reach = min(reach, period) // further repeats of a giant would only cover the same pixels again
		x -= period * math.Floor((x+reach-low)/period)
		return x, int(math.Ceil((high + reach - x) / period))
	}
	if x+reach > low && x-reach < high {
		count = 1
	}
	return x, count
}

// A culler passes over what is out of the picture, in a few sums and a branch that the CPU can predict.
type culler struct {
	centre   num.Vec
	opposite num.Vec // how far the farthest point of the dish is from the centre
	blind    num.Vec // how far round that point nothing is seen
}

// culler returns the picture's, widened by a margin.
func (c *canvas) culler(margin float64) culler {
	cull := culler{centre: c.visible.Centre(), opposite: num.V(1e9, 1e9)}
	if c.wraps() {
		cull.centre, cull.opposite = c.seam.Wrap(cull.centre), num.Vec(c.seam).Scale(0.5)
	}
	cull.blind = cull.opposite.Sub(c.visible.Size().Scale(0.5)).Sub(num.V(margin, margin))
	return cull
}

func (cull *culler) misses(p num.Vec, reach float64) bool {
	return math.Abs(math.Abs(p.X-cull.centre.X)-cull.opposite.X) < cull.blind.X-reach ||
		math.Abs(math.Abs(p.Y-cull.centre.Y)-cull.opposite.Y) < cull.blind.Y-reach
}
