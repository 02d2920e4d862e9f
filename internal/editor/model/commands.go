package model

import (
	"errors"
	"math"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// add appends things and selects them.
func (b *Board) add(label string, things ...level.Thing) error {
	doc, err := b.File.Document().Add(things...)
	if err == nil {
		b.File.Edit(label, doc)
		b.selectLast(len(things))
	}
	return err
}

// Delete removes the selection, with whatever stands on it.
func (b *Board) Delete() {
	g := b.grip()
	b.File.Edit("delete", g.doc.Delete(append(g.riders, g.held...)))
	b.Select()
}

// Copy returns the selection, with whatever stands on it. It can be pasted into any level of the same sort.
func (b *Board) Copy() []level.Thing {
	g := b.grip()
	var things []level.Thing
	for _, indices := range [][]int{g.held, g.riders} {
		for _, i := range indices {
			things = append(things, g.things[i])
		}
	}
	return things
}

// Paste adds copies of things at the cursor. A stretch of course begins there and keeps its heights;
// hazards by themselves settle on platforms; cells are centred on it.
func (b *Board) Paste(things []level.Thing, c Cursor) error {
	if len(things) == 0 {
		return errors.New("nothing has been copied yet")
	}
	first, ground := things[0], false
	var middle num.Vec
	for _, t := range things {
		if ground, middle = ground || t.IsPlatform(), middle.Add(num.V(t.X, t.Y).Scale(1/float64(len(things)))); t.X < first.X {
			first = t
		}
	}
	by := c.At.Sub(middle)
	if b.IsCourse() {
		by = num.V(c.At.X-first.X, 0)
	}
	copies := b.copies(things, b.snapped(first, by, b.step(c)))
	if b.IsCourse() && !ground && len(copies) <= mostSeated {
		for i := range copies {
			b.seat(&copies[i], c.At.Y, b.Level().Things)
		}
	}
	return b.add("paste", copies...)
}

// Duplicate adds a copy of the selection just to its right.
func (b *Board) Duplicate() error {
	if len(b.Selection()) == 0 {
		return nil
	}
	by := (math.Floor(b.SelectionBox().Size().X/b.Grid) + 1) * b.Grid
	return b.add("duplicate", b.copies(b.Copy(), num.V(by, 0))...)
}

func (b *Board) copies(things []level.Thing, by num.Vec) []level.Thing {
	copies := make([]level.Thing, len(things))
	for i, t := range things {
		b.move(&t, by)
		copies[i] = t
	}
	return copies
}

// Flip takes the selection to the other side: floor for ceiling, or left for right in a dish.
func (b *Board) Flip() {
	course, dish := b.IsCourse(), b.Dish()
	b.Change("flip", func(t *level.Thing) {
		if course {
			t.Side = t.Side.Other()
		} else {
			t.X, t.VX = tidy(dish.X-t.X), -t.VX
		}
	})
}

// ChangeHeader applies edit to the level's own keys.
func (b *Board) ChangeHeader(label string, edit func(*level.Level)) error {
	doc, err := b.File.Document().ChangeHeader(edit)
	if err == nil {
		b.File.Edit(label, doc)
	}
	return err
}
