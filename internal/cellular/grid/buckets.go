package grid

import (
	"iter"
	"math"
	"slices"

	"tunecade/internal/num"
)

// Buckets holds boxes that never move, and finds those near a place. Each is listed in every bucket that it reaches into.
type Buckets struct {
	tiling
	starts []int32 // where each bucket begins in listed, and one past the last
	listed []int32
	found  []int32
	seen   []uint8 // by index: 1 if found, and all 0 between searches
}

// NewBuckets sorts boxes, which may reach across the seam, into at most about count buckets. Searches name them by their index.
func NewBuckets(torus num.Torus, boxes []num.Box, count int) Buckets {
	// Large boxes get large buckets, so that they are not listed many times over.
	room := torus.X * torus.Y
	covered := 0.0
	for _, box := range boxes {
		covered += box.Size().Dot(box.Size())
	}
	b := Buckets{tiling: tile(torus, math.Sqrt(max(room, covered)/float64(count+1)))}
	b.found, b.seen = make([]int32, len(boxes)+1), make([]uint8, len(boxes))

	// A counting sort, which leaves each bucket's boxes in their order.
	under := func(box num.Box) iter.Seq[int] { return b.under(torus.Wrap(box.Centre()), box.Size().Scale(0.5)) }
	b.starts = make([]int32, b.columns*b.rows+1)
	for _, box := range boxes {
		for bucket := range under(box) {
			b.starts[bucket]++
		}
	}
	for i := 1; i < len(b.starts); i++ {
		b.starts[i] += b.starts[i-1]
	}
	b.listed = make([]int32, b.starts[len(b.starts)-1])
	for i, box := range slices.Backward(boxes) {
		for bucket := range under(box) {
			b.starts[bucket]--
			b.listed[b.starts[bucket]] = int32(i)
		}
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
	beyond, count := max(0, left+columns-b.columns), 0
	for range rows {
		starts := b.starts[row*b.columns:]
		count = b.gather(count, b.listed[starts[left]:starts[left+columns-beyond]])
		if beyond > 0 {
			count = b.gather(count, b.listed[starts[0]:starts[beyond]])
		}
		row = wrapped(row+1, b.rows)
	}
	found, seen := b.found[:count], b.seen
	for _, i := range found {
		seen[i] = 0
	}
	return found
}

// gather adds the boxes that are new to those that have been found so far, and returns how many there are now.
// Each is written and kept only if it is new, since a branch here could not be predicted.
func (b *Buckets) gather(count int, listed []int32) int {
	found, seen := b.found, b.seen
	for _, i := range listed {
		found[count] = i
		count += 1 - int(seen[i])
		seen[i] = 1
	}
	return count
}
