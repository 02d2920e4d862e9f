package grid

import (
	"math"

	"tunecade/internal/num"
)

// Buckets holds boxes that never move, and finds those near a place. Each is listed in every bucket that it reaches into.
type Buckets struct {
	columns, rows int
	per           num.Vec // buckets per px
	starts        []int32 // where each bucket begins in listed, and one past the last
	listed        []int32
	found         []int32
	seen          []bool // by index; all false between searches
}

// NewBuckets sorts boxes, which may reach across the seam. Searches name them by their index.
func NewBuckets(torus num.Torus, boxes []num.Box) Buckets {
	// A bucket is small enough to be often empty, but not so small that the boxes are listed many times over.
	room := torus.X * torus.Y
	covered := 0.0
	for _, box := range boxes {
		covered += box.Size().Dot(box.Size())
	}
	side := math.Sqrt(max(room, covered) / float64(8*len(boxes)+1))
	b := Buckets{columns: max(1, int(torus.X/side)), rows: max(1, int(torus.Y/side))}
	b.found, b.seen = make([]int32, 0, len(boxes)), make([]bool, len(boxes))
	b.per = num.V(float64(b.columns)/torus.X, float64(b.rows)/torus.Y)

	lists := make([][]int32, b.columns*b.rows)
	for i, box := range boxes {
		centre, half := torus.Wrap(box.Centre()), box.Size().Scale(0.5)
		left, columns := cover(centre.X, half.X, b.per.X, b.columns)
		top, rows := cover(centre.Y, half.Y, b.per.Y, b.rows)
		for n := range columns * rows {
			bucket := (top+n/columns)%b.rows*b.columns + (left+n%columns)%b.columns
			lists[bucket] = append(lists[bucket], int32(i))
		}
	}
	b.starts = make([]int32, 1, len(lists)+1)
	for _, list := range lists {
		b.listed = append(b.listed, list...)
		b.starts = append(b.starts, int32(len(b.listed)))
	}
	return b
}

// At returns the boxes that hold a wrapped point, and some that do not.
func (b *Buckets) At(at num.Vec) []int32 {
	bucket := min(int(at.Y*b.per.Y), b.rows-1)*b.columns + min(int(at.X*b.per.X), b.columns-1)
	return b.listed[b.starts[bucket]:b.starts[bucket+1]]
}

// Near returns, once each, the boxes within reach of a wrapped point, and some that are not. The slice is good until the next search.
func (b *Buckets) Near(at num.Vec, reach float64) []int32 {
	left, columns := cover(at.X, reach, b.per.X, b.columns)
	row, rows := cover(at.Y, reach, b.per.Y, b.rows)
	found := b.found[:0]
	for range rows {
		starts, beyond := b.starts[row*b.columns:], max(0, left+columns-b.columns)
		found = b.appendUnseen(found, starts[left], starts[left+columns-beyond])
		found = b.appendUnseen(found, starts[0], starts[beyond])
		row++
		if row == b.rows {
			row = 0
		}
	}
	for _, i := range found {
		b.seen[i] = false
	}
	return found
}

func (b *Buckets) appendUnseen(found []int32, from, end int32) []int32 {
	for _, i := range b.listed[from:end] {
		if !b.seen[i] {
			b.seen[i] = true
			found = append(found, i)
		}
	}
	return found
}
