package ui

import (
	"math"

	"tunecade/internal/num"
)

const (
	barWidth       = 10.0
	unitsPerNotch  = 48.0
	swipeThreshold = 10.0
	shortList      = 200           // rows
	barSuffix      = " scroll bar" // after the name of what it scrolls
)

// Scroll shows content of the given height through r. describe gets the whole of the
// content's rectangle, and should skip what is not [UI.Visible].
func (u *UI) Scroll(r Rect, name string, height float64, describe func(content Rect)) {
	me := u.identify(name)
	offset := u.scrolls[me]
	u.report(r, name, "", false)
	held := u.pointerOn(r, me)
	if held.Held {
		offset -= held.Delta.Y
	}
	offset -= u.coast(r, me, held)
	hidden := max(0, height-r.H)
	if hidden > 0 {
		offset = u.scrollBar(r.CutRight(barWidth), name, offset, height)
	}
	if u.fling.list == me && (offset < 0 || offset > hidden) {
		u.fling.speed = 0
	}
	offset = num.Clamp(offset, 0, hidden)
	u.scrolls[me] = offset

	p := &u.pointer
	regions := len(p.regions)
	outer := u.scrolling
	u.reveal, u.scrolling = Rect{}, outer || hidden > 0
	u.Clip(r, func() { describe(Rect{r.X, r.Y - offset, r.W, max(height, r.H)}) })
	u.scrolling = outer

	over := held.Hovered
	for _, inside := range p.regions[regions:] {
		over = over || inside.id == p.hot
		swipe := p.At.Sub(p.From)
		if inside.id == p.active && p.touch && hidden > 0 && !p.dragsWidget && math.Abs(swipe.Y) > max(swipeThreshold, math.Abs(swipe.X)) {
			p.active = me
		}
	}
	if over && !p.Held {
		u.scrolls[me] -= p.Wheel.Y * unitsPerNotch
	}
	if !u.reveal.Empty() {
		u.scrolls[me] += max(0, u.reveal.Bottom()+4-r.Bottom()) - max(0, r.Y-u.reveal.Y+4)
	}
}

// fling is how fast a finger is moving a list, or has left it moving.
type fling struct {
	list  id
	speed float64 // units a second, down the screen
}

// coast is how far a list that a finger has flung goes on by itself on this frame. A press stops it, which is all that a finger's does.
func (u *UI) coast(r Rect, list id, held Pointer) float64 {
	const memory, slowing, slowest = 0.05, 0.3, 40 // s, s, units a second
	f := &u.fling
	switch {
	case u.pointer.Pressed && f.list == list:
		if math.Abs(f.speed) > slowest && u.pointer.touch && u.Pointing(r) {
			u.pointer.active = list
		}
		*f = fling{}
	case held.Held && u.pointer.touch && !held.Released:
		if f.list != list {
			*f = fling{list: list}
		}
		f.speed += (held.Delta.Y - f.speed*u.elapsed) / max(memory, u.elapsed)
	case f.list == list && math.Abs(f.speed) > slowest:
		f.speed *= math.Exp(-u.elapsed / slowing)
		return f.speed * u.elapsed
	}
	return 0
}

// ScrollTo moves the named [UI.Scroll] or [UI.List] so that its content starts at offset.
func (u *UI) ScrollTo(name string, offset float64) { u.scrolls[id{name, 1, u.depth}] = offset }

// scrollBar returns the offset that it has been dragged to.
func (u *UI) scrollBar(r Rect, name string, offset, height float64) float64 {
	length := max(24, r.H*r.H/height)
	travel, hidden := max(1, r.H-length), height-r.H
	thumb := func() Rect { return Rect{r.X, r.Y + travel*num.Clamp(offset/hidden, 0, 1), r.W, length} }
	p, colour := Pointer{}, Border
	if !u.compact { // it is too thin for a finger, which swipes the list itself
		p = u.Area(r, name+barSuffix)
	}
	if p.Pressed && !thumb().Contains(p.At) {
		offset = (p.At.Y - r.Y - length/2) / travel * hidden
	}
	if p.Held {
		offset += p.Delta.Y / travel * hidden
	}
	if p.Held || p.Hovered {
		colour = Faint
	}
	u.Fill(thumb().Pad(2.5, 1), 3, colour)
	return offset
}

// List is a [UI.Scroll] of count rows of one height. Only the rows in view are described,
// and one more each side for the focus to move to; but all of a short list while the text box is open.
func (u *UI) List(r Rect, name string, count int, rowHeight float64, row func(i int, r Rect)) {
	u.Scroll(r, name, float64(count)*rowHeight, func(content Rect) {
		first := int((r.Y - content.Y) / rowHeight)
		from, to := max(0, first-1), min(count, first+int(r.H/rowHeight)+3)
		if u.Typing() && count <= shortList {
			from, to = 0, count
		}
		for i := from; i < to; i++ {
			row(i, Rect{content.X, content.Y + float64(i)*rowHeight, content.W, rowHeight})
		}
	})
}
