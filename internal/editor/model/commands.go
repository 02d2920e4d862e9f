package model

import (
	"cmp"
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

func (b *Board) copiesAt(pasted []level.Thing, c Cursor) []level.Thing {
	space := b.space()
	copies := b.copies(pasted, space.snapped(leftmost(pasted), space.toCursor(pasted, c.At), b.step(c)))
	withGround := slices.ContainsFunc(pasted, func(t level.Thing) bool { return t.IsPlatform() })
	if !withGround && len(copies) <= mostSettled {
		for i := range copies {
			space.settle(&copies[i], c.At.Y, b.Level().Things)
		}
	}
	return copies
}

func leftmost(among []level.Thing) level.Thing {
	return slices.MinFunc(among, func(a, b level.Thing) int { return cmp.Compare(a.X, b.X) })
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
func (b *Board) Flip() { b.Change("flip", b.space().flip) }

// ChangeHeader applies edit to the level's own keys.
func (b *Board) ChangeHeader(label string, edit func(*level.Level)) error {
	doc, err := b.File.Document().ChangeHeader(edit)
	if err == nil {
		b.File.Edit(label, doc)
	}
	return err
}
