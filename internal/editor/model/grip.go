package model

import (
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// A grip is the selection as it was when an edit began. Hazards that stand on a selected platform ride along with it.
type grip struct {
	doc      *level.Document
	things   []level.Thing
	held     []int
	riders   []int
	platform []int // under each rider
}

func (b *Board) grip() grip {
	g := grip{doc: b.File.Document(), things: b.Level().Things, held: b.Selection()}
	if !g.holdsPlatform() {
		return g
	}
	selected := g.held
	g.held = nil
	for i, under := range b.Level().Supports() {
		if _, carried := slices.BinarySearch(selected, under); carried && under != i {
			g.riders, g.platform = append(g.riders, i), append(g.platform, under)
		} else if _, held := slices.BinarySearch(selected, i); held {
			g.held = append(g.held, i)
		}
	}
	return g
}

func (g grip) holdsPlatform() bool {
	return slices.ContainsFunc(g.held, func(i int) bool { return g.things[i].IsPlatform() })
}

// apply returns the document with edit applied to what is held.
func (g grip) apply(edit func(*level.Thing)) *level.Document {
	doc := g.doc.Change(g.held, edit)
	if len(g.riders) == 0 {
		return doc
	}
	under := g.platform
	return doc.Change(g.riders, func(rider *level.Thing) {
		was, now := &g.things[under[0]], doc.Thing(under[0])
		rider.Side, rider.Elevation, under = now.Side, now.Height, under[1:]
		if now.Width == was.Width {
			rider.X = tidy(rider.X + now.X - was.X)
		}
	})
}

// Change applies edit to the selection.
func (b *Board) Change(label string, edit func(*level.Thing)) {
	b.File.Edit(label, b.grip().apply(edit))
}

// Nudge moves the selection by an exact amount.
func (b *Board) Nudge(by num.Vec) { b.Change("nudge", func(t *level.Thing) { b.move(t, by) }) }

// move moves a thing as it appears on screen: a platform grows or shrinks to move its surface.
func (b *Board) move(t *level.Thing, by num.Vec) {
	if by == (num.Vec{}) {
		return
	}
	if !b.IsCourse() {
		to := b.Dish().Wrap(num.V(t.X, t.Y).Add(by))
		t.X, t.Y = tidy(to.X), tidy(to.Y)
		return
	}
	t.X = tidy(t.X + by.X)
	*surfaceOf(t) = tidy(*surfaceOf(t) - t.Side.Down()*by.Y)
}

// surfaceOf is the elevation of a platform's surface, or of the one that a hazard stands on.
func surfaceOf(t *level.Thing) *float64 {
	if t.IsPlatform() {
		return &t.Height
	}
	return &t.Elevation
}

// snapped adjusts a move so that it leaves a thing on the grid.
func (b *Board) snapped(t level.Thing, by num.Vec, step float64) num.Vec {
	x := shift(t.X, by.X, step) - t.X
	if !b.IsCourse() {
		return num.V(x, shift(t.Y, by.Y, step)-t.Y)
	}
	surface, up := *surfaceOf(&t), -t.Side.Down()
	return num.V(x, up*(shift(surface, up*by.Y, step)-surface))
}

// mostSeated is how many hazards settle at once, since each looks at every platform.
const mostSeated = 64

// seat stands a hazard on the nearest platform, if its base at y is inside one or near it.
func (b *Board) seat(t *level.Thing, y float64, among []level.Thing) {
	const near = 110 // px
	shape := b.ShapeOf(*t)
	reach := near + math.Abs(shape.Centre().Y-t.Side.Y(t.Elevation)) // a flyer is aimed at where it hovers
	least := math.Inf(1)
	for i := range among {
		p := &among[i]
		if x := shape.Centre().X; x < p.X || x > p.Right() || !p.IsPlatform() {
			continue
		}
		if above := p.Side.Y(y) - p.Height; above < reach && math.Abs(above) < least {
			least, t.Side, t.Elevation = math.Abs(above), p.Side, p.Height
		}
	}
}
