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
	level   *level.Level // that before describes
	from    num.Vec
	to      func(by num.Vec, c Cursor)
	click   func() // if it is released without having moved
	marquee *num.Box
}

// Dragging reports whether there has been a press and no release yet.
func (ws *Workspace) Dragging() bool { return ws.drag != nil }

// Press begins a drag: it places the tool's thing, or takes hold of what is under the cursor, or starts a box.
func (ws *Workspace) Press(c Cursor) error {
	ws.Release()
	ws.File.History().BeginDrag()
	ws.drag = &drag{before: ws.File.Document(), level: ws.Level(), from: c.At, to: func(num.Vec, Cursor) {}}
	if ws.Tool != nil {
		return ws.place(c)
	}
	h, onHandle := ws.HandleAt(c)
	i := ws.ThingAt(c)
	switch {
	case onHandle:
		ws.pull("change of "+h.Name, h)
	case ws.OnFinish(c):
		ws.pullFinish()
	case i < 0:
		ws.startBox(c.Add)
	case ws.SolidAt(c) < 0 && !slices.Contains(ws.Selection(), i): // an area is moved only once it is selected
		ws.startBox(c.Add)
		ws.drag.click = func() { ws.selectIfThere(append(ws.Selection(), i)...) }
	default:
		ws.take(i, c.Add)
	}
	return nil
}

// levelBefore is the level without what a drag under way has done to it.
func (ws *Workspace) levelBefore() *level.Level {
	if ws.drag != nil {
		return ws.drag.level
	}
	return ws.Level()
}

// DragTo carries the drag on.
func (ws *Workspace) DragTo(c Cursor) {
	if d := ws.drag; d != nil {
		d.click = nil
		d.to(c.At.Sub(d.from), c)
	}
}

// Release ends the drag, as one step of the history.
func (ws *Workspace) Release() {
	if ws.drag == nil {
		return
	}
	if ws.drag.click != nil {
		ws.drag.click()
	}
	ws.drag = nil
	ws.File.History().EndDrag()
}

// Cancel ends the drag as if it had never begun.
func (ws *Workspace) Cancel() {
	if ws.drag != nil {
		ws.drag.click = nil
		ws.File.Edit("", ws.drag.before)
		ws.Release()
	}
}

// Marquee returns the box that is being dragged out, or nil.
func (ws *Workspace) Marquee() *num.Box {
	if ws.drag == nil {
		return nil
	}
	return ws.drag.marquee
}

func (ws *Workspace) pull(label string, h Handle) {
	g := ws.grip()
	ws.drag.to = func(by num.Vec, c Cursor) {
		ws.File.Edit(label, g.apply(func(t *level.Thing) { h.pull(t, by, ws.step(c)) }))
	}
}

// OnFinish reports whether the cursor touches the finish line, and no thing.
func (ws *Workspace) OnFinish(c Cursor) bool {
	const halfWidth = 30 // px, of the ribbon
	finish := ws.Level().Finish
	return finish != 0 && math.Abs(c.At.X-finish-halfWidth) < halfWidth+c.Reach && ws.SolidAt(c) < 0
}

func (ws *Workspace) pullFinish() {
	before := ws.File.Document()
	ws.drag.to = func(by num.Vec, c Cursor) {
		if doc, err := before.ChangeHeader(func(l *level.Level) { l.Finish = max(1, shift(l.Finish, by.X, ws.step(c))) }); err == nil {
			ws.File.Edit("move of the finish", doc)
		}
	}
}

// take selects a thing, and moves the selection with it. Hazards moved by themselves settle on platforms.
func (ws *Workspace) take(i int, add bool) {
	at, selected := slices.BinarySearch(ws.Selection(), i)
	switch {
	case selected && add:
		ws.drag.click = func() { ws.Select(slices.Delete(slices.Clone(ws.selection), at, min(at+1, len(ws.selection)))...) }
	case selected:
		ws.drag.click = func() { ws.selectIfThere(i) }
	case add:
		ws.Select(append(ws.Selection(), i)...)
	default:
		ws.Select(i)
	}
	g := ws.grip()
	settles := settleTogether(Clip{g.doc, g.held}.things())
	ws.drag.to = func(by num.Vec, c Cursor) {
		way := ws.space().snapped(g.things[i], by, ws.step(c))
		ws.File.Edit("move", g.apply(func(t *level.Thing) {
			y := t.Side.Y(t.Elevation) + by.Y
			ws.move(t, way)
			if settles && !c.Free {
				ws.space().settle(t, y, g.things)
			}
		}))
	}
}

// selectIfThere allows for a reload since the indices were taken.
func (ws *Workspace) selectIfThere(indices ...int) {
	if slices.Max(indices) < len(ws.Level().Things) {
		ws.Select(indices...)
	}
}

// startBox selects what a box touches, and any area that it spans from side to side.
func (ws *Workspace) startBox(add bool) {
	if !add {
		ws.Select()
	}
	d, kept := ws.drag, ws.Selection()
	d.to = func(_ num.Vec, c Cursor) {
		box := union(num.Box{Min: d.from, Max: d.from}, num.Box{Min: c.At, Max: c.At})
		var inside []int
		all, seam := ws.Level().Things, ws.Seam()
		for i, s := range ws.Shapes() {
			_, was := slices.BinarySearch(kept, i)
			if was || seam.Overlaps(s, box) && (!mannerOf(&all[i]).hollow || box.Min.X <= s.Min.X && s.Max.X <= box.Max.X) {
				inside = append(inside, i)
			}
		}
		d.marquee = &box
		ws.Select(inside...)
	}
}

// Point selects what is under the cursor, unless it is among the selection already.
func (ws *Workspace) Point(c Cursor) {
	if i := ws.ThingAt(c); i >= 0 && !slices.Contains(ws.Selection(), i) {
		ws.Select(i)
	}
}
