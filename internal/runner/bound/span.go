package bound

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"tunecade/internal/num"
	"tunecade/internal/schema"
)

// Rounding in a real run never adds up to these, so a range is widened by them before anything is ruled out.
const (
	slack     = 1e-5 // s
	feetSlack = 1e-8 // px
)

// A span is a closed range of times or of heights.
type span struct{ lo, hi float64 }

func only(value float64) span { return span{value, value} }

// rangeOf returns the least and the greatest value of a curve at some times.
func rangeOf(curve schema.Curve, when span) span {
	when = when.grown(slack)
	found := only(curve.At(when.lo)).and(only(curve.At(when.hi)))
	for _, corner := range curve {
		if when.meets(only(corner.X)) {
			found = found.and(only(corner.Y))
		}
	}
	return found
}

func (s span) and(o span) span      { return span{min(s.lo, o.lo), max(s.hi, o.hi)} }
func (s span) empty() bool          { return s.lo > s.hi }
func (s span) plus(d float64) span  { return span{s.lo + d, s.hi + d} }
func (s span) grown(d float64) span { return span{s.lo - d, s.hi + d} }
func (s span) within(o span) span   { return span{max(s.lo, o.lo), min(s.hi, o.hi)} }
func (s span) meets(o span) bool    { return !s.within(o).empty() }
func (s span) upTo(hi float64) span { return span{s.lo, min(s.hi, hi)} }
func (s span) from(lo float64) span { return span{max(s.lo, lo), s.hi} }

// takenFrom returns the range of total minus each value.
func (s span) takenFrom(total float64) span { return span{total - s.hi, total - s.lo} }

// outTo widens the span to the points of a grid.
func (s span) outTo(step float64) span {
	return span{num.Mul(math.Floor(s.lo/step-feetSlack), step), num.Mul(math.Ceil(s.hi/step+feetSlack), step)}
}

// onGrid shrinks the span to the points of a grid that it holds.
func (s span) onGrid(origin, step float64) span {
	if step == 0 {
		return s
	}
	first, last := math.Ceil((s.lo-slack-origin)/step), math.Floor((s.hi+slack-origin)/step)
	return span{origin + num.Mul(first, step), origin + num.Mul(last, step)}
}

// spans are apart from each other, and in order.
type spans []span

// with adds a span, and fills any gap to a neighbour that is at most bridge. It also returns the parts that are new.
func (all spans) with(s span, bridge float64) (after, fresh spans) {
	first := sort.Search(len(all), func(i int) bool { return all[i].hi >= s.lo-bridge })
	end, whole := first, s
	for ; end < len(all) && all[end].lo <= s.hi+bridge; end++ {
		whole = whole.and(all[end])
	}
	if end == first+1 && whole == all[first] {
		return all, nil
	}
	if end == first {
		return slices.Insert(all, first, s), spans{s}
	}
	from := whole.lo
	for _, old := range all[first:end] {
		if from < old.lo {
			fresh = append(fresh, span{from, old.lo})
		}
		from = old.hi
	}
	if from < whole.hi {
		fresh = append(fresh, span{from, whole.hi})
	}
	return slices.Replace(all, first, end, whole), fresh
}

// joined merges crowds that are alike but for times that touch.
func (p *proof) joined(crowds []crowd) (merged []crowd) {
	order := make([]int, len(crowds)) // crowds are too large to sort between two frames
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(crowds[a].when.lo, crowds[b].when.lo), a-b) })
	latest := map[crowd]int{}
	for _, next := range order {
		p.noteMove()
		c := crowds[next]
		kind := c
		kind.when = span{}
		if i, ok := latest[kind]; ok && c.when.lo <= merged[i].when.hi {
			merged[i].when.hi = max(merged[i].when.hi, c.when.hi)
			continue
		}
		latest[kind] = len(merged)
		merged = append(merged, c)
	}
	return merged
}
