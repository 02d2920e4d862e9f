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
	hidden := max(0, height-r.H)
	if hidden > 0 {
		offset = u.scrollBar(r.CutRight(barWidth), name, offset, height)
	}
	offset = num.Clamp(offset, 0, hidden)
	u.scrolls[me] = offset

	p := &u.pointer
	regions := len(p.regions)
	u.reveal = Rect{}
	u.Clip(r, func() { describe(Rect{r.X, r.Y - offset, r.W, max(height, r.H)}) })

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

// ScrollTo moves the named [UI.Scroll] or [UI.List] so that its content starts at offset.
func (u *UI) ScrollTo(name string, offset float64) { u.scrolls[id{name, 1, u.depth}] = offset }

// scrollBar returns the offset that it has been dragged to.
func (u *UI) scrollBar(r Rect, name string, offset, height float64) float64 {
	length := max(24, r.H*r.H/height)
	travel, hidden := max(1, r.H-length), height-r.H
	thumb := func() Rect { return Rect{r.X, r.Y + travel*num.Clamp(offset/hidden, 0, 1), r.W, length} }
	p, colour := u.Area(r, name+barSuffix), Border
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
