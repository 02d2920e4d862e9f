package grid

import (
	"iter"
	"math"

	"tunecade/internal/num"
)

// A tiling cuts a torus into buckets, which are numbered row by row.
type tiling struct {
	columns, rows int
	per           num.Vec // buckets per px
}

// tile returns a tiling whose buckets have sides of about a length.
func tile(torus num.Torus, side float64) tiling {
	columns, rows := max(1, int(torus.X/side)), max(1, int(torus.Y/side))
	return tiling{columns, rows, num.V(float64(columns)/torus.X, float64(rows)/torus.Y)}
}

// under yields each bucket under a box, given by its centre and half of its size.
func (t *tiling) under(centre, half num.Vec) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, columns := cover(centre.X, half.X, t.per.X, t.columns)
		row, rows := cover(centre.Y, half.Y, t.per.Y, t.rows)
		column := left
		for range rows * columns {
			if !yield(row*t.columns + wrapped(column, t.columns)) {
				return
			}
			column++
			if column == left+columns {
				column, row = left, wrapped(row+1, t.rows)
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
