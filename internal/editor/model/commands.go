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
func (ws *Workspace) add(label string, things ...level.Thing) error {
	return ws.addTo(ws.File.Document(), label, things)
}

func (ws *Workspace) addTo(doc *level.Document, label string, things []level.Thing) error {
	doc, err := doc.Add(things...)
	if err == nil {
		ws.File.Edit(label, doc)
		ws.selectLast(len(things))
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
func (ws *Workspace) Copy() Clip {
	g := ws.grip()
	indices := slices.Concat(g.held, g.riders)
	slices.Sort(indices)
	return Clip{g.doc, indices}
}

// Cut is Copy, and takes the things out of the level until they are pasted.
func (ws *Workspace) Cut() Clip {
	clip := ws.Copy()
	ws.File.Edit("cut", clip.from.Delete(clip.indices))
	ws.Select()
	return clip
}

// Delete removes the selection, with whatever stands on it. If the runner's platform goes, the nearest takes its place.
func (ws *Workspace) Delete() (err error) {
	gone, start := ws.Copy(), ws.Level().Start()
	doc := gone.from.Delete(gone.indices)
	if slices.Contains(gone.indices, start) {
		doc, err = startingNear(doc, gone.from.Thing(start).X)
	}
	if err == nil {
		ws.File.Edit("delete", doc)
		ws.Select()
	}
	return err
}

// Paste puts a clip's things at the cursor. A stretch of course begins there and keeps its heights; hazards by themselves
// settle on platforms; cells are centred on it. Things that were cut from this level are moved, so the start stays
// the start, a player keeps its seat and each keeps its comments.
func (ws *Workspace) Paste(clip Clip, at num.Vec) error {
	if clip.Empty() {
		return errors.New("nothing has been copied yet")
	}
	copies := ws.copiesAt(clip.things(), Cursor{At: at})
	doc, places, wereCut := ws.File.Document().PutBack(clip.from, clip.indices)
	if !wereCut {
		return ws.add("paste", copies...)
	}
	ws.File.Edit("paste", doc.Change(places, func(t *level.Thing) { *t, copies = copies[0], copies[1:] }))
	ws.Select(places...)
	return nil
}

func (ws *Workspace) copiesAt(pasted []level.Thing, c Cursor) []level.Thing {
	space := ws.space()
	copies := ws.copies(pasted, space.snapped(leftmost(pasted), space.toCursor(pasted, c.At), ws.step(c)))
	if settleTogether(copies) {
		for i := range copies {
			space.settle(&copies[i], c.At.Y, ws.Level().Things)
		}
	}
	return copies
}

// settleTogether reports whether things that are moved as one should each find a surface. With ground or
// sparks among them they keep their pattern instead, and so do many, since each looks at every platform.
func settleTogether(all []level.Thing) bool {
	const most = 64
	return len(all) <= most && !slices.ContainsFunc(all, func(t level.Thing) bool { return mannerOf(&t).pull == 0 })
}

func leftmost(among []level.Thing) level.Thing {
	return slices.MinFunc(among, func(a, b level.Thing) int { return cmp.Compare(a.X, b.X) })
}

// Duplicate adds a copy of the selection just to its right.
func (ws *Workspace) Duplicate() error {
	if len(ws.Selection()) == 0 {
		return nil
	}
	by := (math.Floor(ws.SelectionBox().Size().X/ws.Grid) + 1) * ws.Grid
	return ws.add("duplicate", ws.copies(ws.Copy().things(), num.V(by, 0))...)
}

func (ws *Workspace) copies(things []level.Thing, by num.Vec) []level.Thing {
	copies := make([]level.Thing, len(things))
	for i, t := range things {
		ws.move(&t, by)
		copies[i] = t
	}
	return copies
}

// Flip takes the selection to the other side: floor for ceiling, or left for right in a dish.
func (ws *Workspace) Flip() { ws.Change("flip", ws.space().flip) }

// ChangeHeader applies edit to the level's own keys.
func (ws *Workspace) ChangeHeader(label string, edit func(*level.Level)) error {
	doc, err := ws.File.Document().ChangeHeader(edit)
	if err == nil {
		ws.File.Edit(label, doc)
	}
	return err
}
