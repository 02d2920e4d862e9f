package model

import (
	"errors"
	"math"
	"slices"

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

// A Clip is things that have been copied. It can be pasted into any level of the same sort.
type Clip struct {
	from    *level.Document
	indices []int // ascending
}

// Empty reports whether there is nothing to paste.
func (c Clip) Empty() bool { return len(c.indices) == 0 }

func (c Clip) things() []level.Thing {
	things := make([]level.Thing, len(c.indices))
	for n, i := range c.indices {
		things[n] = c.from.Thing(i)
	}
	return things
}

// Copy returns the selection, with whatever stands on it.
func (b *Board) Copy() Clip {
	g := b.grip()
	indices := slices.Concat(g.held, g.riders)
	slices.Sort(indices)
	return Clip{g.doc, indices}
}

// Cut is Copy, and takes the things out of the level until they are pasted.
func (b *Board) Cut() Clip {
	clip := b.Copy()
	b.File.Edit("cut", clip.from.Delete(clip.indices))
	b.Select()
	return clip
}

// Delete removes the selection, with whatever stands on it. If the runner's platform goes, the nearest takes its place.
func (b *Board) Delete() (err error) {
	gone, start := b.Copy(), b.Level().Start()
	doc := gone.from.Delete(gone.indices)
	if slices.Contains(gone.indices, start) {
		doc, err = startingNear(doc, gone.from.Thing(start).X)
	}
	if err == nil {
		b.File.Edit("delete", doc)
		b.Select()
	}
	return err
}

// Paste puts a clip's things at the cursor. A stretch of course begins there and keeps its heights; hazards by themselves
// settle on platforms; cells are centred on it. Things that were cut from this level are moved, so the start stays
// the start, a player keeps its seat and each keeps its comments.
func (b *Board) Paste(clip Clip, at num.Vec) error {
	if clip.Empty() {
		return errors.New("nothing has been copied yet")
	}
	copies := b.copiesAt(clip.things(), Cursor{At: at})
	doc, places, wereCut := b.File.Document().PutBack(clip.from, clip.indices)
	if !wereCut {
		return b.add("paste", copies...)
	}
	b.File.Edit("paste", doc.Change(places, func(t *level.Thing) { *t, copies = copies[0], copies[1:] }))
	b.Select(places...)
	return nil
}

func (b *Board) copiesAt(things []level.Thing, c Cursor) []level.Thing {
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
	return copies
}

// Duplicate adds a copy of the selection just to its right.
func (b *Board) Duplicate() error {
	if len(b.Selection()) == 0 {
		return nil
	}
	by := (math.Floor(b.SelectionBox().Size().X/b.Grid) + 1) * b.Grid
	return b.add("duplicate", b.copies(b.Copy().things(), num.V(by, 0))...)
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
