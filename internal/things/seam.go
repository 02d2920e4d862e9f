package things

import (
	"iter"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/tuning"
)

// A Seam is where a dish wraps. The zero value, a course's, is nowhere.
type Seam num.Torus

// SeamOf returns that of a level of some sort.
func SeamOf(sort *level.Sort, l *level.Level, t *tuning.Tuning) Seam {
	if sort != Dish {
		return Seam{}
	}
	return Seam(l.DishSize(t))
}

// Images yields a shape and then, if it reaches over an edge, each place where it comes back in.
func (z Seam) Images(s Shape) iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		x, y := wayBack(s.Min.X, s.Max.X, z.X), wayBack(s.Min.Y, s.Max.Y, z.Y)
		_ = yield(s) &&
			(x == 0 || yield(s.Moved(num.V(x, 0)))) &&
			(y == 0 || yield(s.Moved(num.V(0, y)))) &&
			(x == 0 || y == 0 || yield(s.Moved(num.V(x, y))))
	}
}

func wayBack(from, to, size float64) float64 {
	switch {
	case from < 0:
		return size
	case to > size:
		return -size
	}
	return 0
}

// Overlaps reports whether any image of a shape is in a box.
func (z Seam) Overlaps(s Shape, box num.Box) bool {
	for image := range z.Images(s) {
		if image.Overlaps(box) {
			return true
		}
	}
	return false
}

// Touches reports whether any image of a shape is within reach of a point.
func (z Seam) Touches(s Shape, p num.Vec, reach float64) bool {
	for image := range z.Images(s) {
		if image.Touches(p, reach) {
			return true
		}
	}
	return false
}
