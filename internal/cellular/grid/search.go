package grid

const (
	// lookAhead is how many of the following circles each is tried against
	// whether or not they can be near. Few circles need more, and a loop of
	// unpredictable length would cost more than the wasted tries.
	lookAhead = 2
	// A circle with more neighbours than heap, and heapPerColumn for each column
	// of its own width, is in a pile. They are all called crowded untried, so that
	// the pile does not cost its square.
	heap, heapPerColumn = 32, 2
)

// Crowded appends the index of each circle that touches one no larger than
// itself. It may repeat some, and add some that do not.
func (g *Grid) Crowded(found []int32) []int32 {
	for band := range g.bands {
		starts := g.starts[band*g.columns:][:g.columns+1]
		var heaped, heapedAtSeam int32 // how far heaps have been appended already
		first, end := int(starts[0]), int(starts[g.columns])
		listed := g.listed[:end+lookAhead]
		for last := first + lookAhead; last < len(listed); last++ {
			c, i := listed[last-2], int32(last-2)
			column := int((c.X+c.R)*g.perX) + 1
			if !c.touches(listed[last-1]) && !c.touches(listed[last]) && uint(column) < uint(len(starts)) && int(starts[column]) <= last+1 {
				continue
			}

			found = g.appendLarger(found, c, i+1, starts[min(column, g.columns)], &heaped)
			if column > g.columns { // it pokes through the seam
				c.X -= g.width
				found = g.appendLarger(found, c, starts[0], starts[min(column-g.columns, g.columns)], &heapedAtSeam)
			}
		}
	}
	return found
}

func (c Circle) touches(o Circle) bool {
	dx, dy, limit := o.X-c.X, o.Y-c.Y, c.R+o.R
	return float32(dx*dx)+float32(dy*dy) < float32(limit*limit)
}

// appendLarger tries c against a run of the listed circles, and appends the
// larger of each pair that touches, or both of two equals.
func (g *Grid) appendLarger(found []int32, c Circle, from, end int32, heaped *int32) []int32 {
	if end-from > heap+heapPerColumn*int32(2*reach(c.R, g.width)*g.perX) {
		for i := max(*heaped, from); i < end; i++ {
			found = append(found, g.listed[i].index)
		}
		*heaped = max(*heaped, end)
		return append(found, c.index)
	}
	for _, o := range g.listed[from:end] {
		if !c.touches(o) {
			continue
		}
		if o.R >= c.R {
			found = append(found, o.index)
		}
		if c.R >= o.R {
			found = append(found, c.index)
		}
	}
	return found
}

// Smaller appends the indices of the other circles that touch one and are no
// larger, and perhaps a few that nearly do. It may repeat some.
func (g *Grid) Smaller(index int32, found []int32) []int32 {
	c := g.images[index]
	r := reach(c.R, g.width)
	for band, end := g.bandsOf(c); band < end; band++ {
		home, y := g.unwrap(band, c.Y)
		starts := g.starts[home*g.columns:]
		for _, turn := range [...]float32{-g.width, 0, g.width} {
			// The left edge of a circle that is no larger lies within these columns.
			image := Circle{c.X + turn, y, c.R, c.index}
			first, last := max(int((image.X-r-r-r)*g.perX), 0), min(int((image.X+r)*g.perX), g.columns-1)
			if first > last {
				continue
			}
			for _, o := range g.listed[starts[first]:starts[last+1]] {
				if o.R <= c.R && o.index != c.index && image.touches(o) {
					found = append(found, o.index)
				}
			}
		}
	}
	return found
}

// Hide keeps circles out of what [Grid.Smaller] finds, until the next build.
// They can still be searched from.
func (g *Grid) Hide(hidden func(index int32) bool) {
	kept := int32(0)
	for bucket, from := range g.starts[:len(g.starts)-1] {
		g.starts[bucket] = kept
		for _, c := range g.listed[from:g.starts[bucket+1]] {
			if !hidden(c.index) {
				g.listed[kept] = c
				kept++
			}
		}
	}
	g.starts[len(g.starts)-1] = kept
}
