package model

import (
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// drag is what happens between a press and its release.
type drag struct {
	before  *level.Document
	from    num.Vec
	to      func(by num.Vec, c Cursor)
	click   func() // if it is released without having moved
	marquee *num.Box
}

// Dragging reports whether there has been a press and no release yet.
func (b *Board) Dragging() bool { return b.drag != nil }

// Press begins a drag: it places the tool's thing, or takes hold of what is under the cursor, or starts a box.
func (b *Board) Press(c Cursor) error {
	b.Release()
	b.File.History().BeginDrag()
	b.drag = &drag{before: b.File.Document(), from: c.At, to: func(num.Vec, Cursor) {}}
	if b.Tool != nil {
		return b.place(c)
	}
	if h, ok := b.HandleAt(c); ok {
		b.pull("change of "+h.Name, h)
	} else if b.OnFinish(c) {
		b.pullFinish()
	} else if i := b.ThingAt(c); i >= 0 {
		b.take(i, c.Add)
	} else {
		b.startBox(c.Add)
	}
	return nil
}

// DragTo carries the drag on.
func (b *Board) DragTo(c Cursor) {
	if d := b.drag; d != nil {
		d.click = nil
		d.to(c.At.Sub(d.from), c)
	}
}

// Release ends the drag, as one step of the history.
func (b *Board) Release() {
	if b.drag == nil {
		return
	}
	if b.drag.click != nil {
		b.drag.click()
	}
	b.drag = nil
	b.File.History().EndDrag()
}

// Cancel ends the drag as if it had never begun.
func (b *Board) Cancel() {
	if b.drag != nil {
		b.drag.click = nil
		b.File.Edit("", b.drag.before)
		b.Release()
	}
}

// Marquee returns the box that is being dragged out, or nil.
func (b *Board) Marquee() *num.Box {
	if b.drag == nil {
		return nil
	}
	return b.drag.marquee
}

// Preview returns the thing that the tool would place at the cursor.
func (b *Board) Preview(c Cursor) level.Thing {
	t := b.Tool.New()
	b.space().put(&t, c)
	return t
}

// place adds the tool's thing. Dragging on sizes it.
func (b *Board) place(c Cursor) error {
	label := "new " + b.Tool.Name
	if err := b.add(label, b.Preview(c)); err != nil {
		return err
	}
	if handles := b.Handles(); len(handles) > 0 {
		b.drag.from = handles[0].At
		b.pull(label, handles[0])
	}
	return nil
}

func (b *Board) pull(label string, h Handle) {
	g := b.grip()
	b.drag.to = func(by num.Vec, c Cursor) {
		b.File.Edit(label, g.apply(func(t *level.Thing) { h.pull(t, by, b.step(c)) }))
	}
}

// OnFinish reports whether the cursor touches the finish line, and no thing.
func (b *Board) OnFinish(c Cursor) bool {
	const halfWidth = 30 // px, of the ribbon
	finish := b.Level().Finish
	return finish != 0 && math.Abs(c.At.X-finish-halfWidth) < halfWidth+c.Reach && b.ThingAt(c) < 0
}

func (b *Board) pullFinish() {
	before := b.File.Document()
	b.drag.to = func(by num.Vec, c Cursor) {
		if doc, err := before.ChangeHeader(func(l *level.Level) { l.Finish = max(1, shift(l.Finish, by.X, b.step(c))) }); err == nil {
			b.File.Edit("move of the finish", doc)
		}
	}
}

// take selects a thing, and moves the selection with it. Hazards moved by themselves settle on platforms.
func (b *Board) take(i int, add bool) {
	at, selected := slices.BinarySearch(b.Selection(), i)
	switch {
	case selected && add:
		b.drag.click = func() { b.Select(slices.Delete(slices.Clone(b.selection), at, min(at+1, len(b.selection)))...) }
	case selected:
		b.drag.click = func() { b.selectIfThere(i) }
	case add:
		b.Select(append(b.Selection(), i)...)
	default:
		b.Select(i)
	}
	g := b.grip()
	settles := !g.holdsPlatform() && len(g.held) <= mostSettled
	b.drag.to = func(by num.Vec, c Cursor) {
		way := b.space().snapped(g.things[i], by, b.step(c))
		b.File.Edit("move", g.apply(func(t *level.Thing) {
			y := t.Side.Y(t.Elevation) + by.Y
			b.move(t, way)
			if settles && !c.Free {
				b.space().settle(t, y, g.things)
			}
		}))
	}
}

// selectIfThere allows for a reload since the index was taken.
func (b *Board) selectIfThere(i int) {
	if i < len(b.Level().Things) {
		b.Select(i)
	}
}

func (b *Board) startBox(add bool) {
	if !add {
		b.Select()
	}
	d, kept := b.drag, b.Selection()
	d.to = func(_ num.Vec, c Cursor) {
		box := union(num.Box{Min: d.from, Max: d.from}, num.Box{Min: c.At, Max: c.At})
		var inside []int
		for i, s := range b.Shapes() {
			if _, was := slices.BinarySearch(kept, i); was || s.Overlaps(box) {
				inside = append(inside, i)
			}
		}
		d.marquee = &box
		b.Select(inside...)
	}
}

// Point selects what is under the cursor, unless it is among the selection already.
func (b *Board) Point(c Cursor) {
	if i := b.ThingAt(c); i >= 0 && !slices.Contains(b.Selection(), i) {
		b.Select(i)
	}
}
