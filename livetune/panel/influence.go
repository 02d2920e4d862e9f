package panel

import (
	"cmp"
	"slices"
	"strings"

	"tunecade/internal/ui"
	"tunecade/livetune"
)

// An Influence is how much one value matters, by whatever the game measures. Its zero value says nothing.
type Influence struct {
	Size  float64 // the list can be sorted by it, the largest first
	Way   int     // marks the high end of the value's control if positive, and the low end if negative
	Note  string  // a few words, such as what the mark means
	Stale bool    // it was measured under other values, and is shown so
}

const (
	sortLabel     = "Sort by what matters"
	captionHeight = 19
)

func (p *Panel[T]) influence(f livetune.Field[T]) Influence {
	if p.Influence == nil {
		return Influence{}
	}
	return p.Influence(f)
}

// addByInfluence lists the values with no sections. The order keeps still while the list is in use.
func (p *Panel[T]) addByInfluence(u *UI, inUse bool) {
	l := &p.list
	if !inUse || l.order == nil {
		l.order = slices.Clone(p.Live.Format().Fields())
		sizes := map[string]float64{}
		for _, f := range l.order {
			sizes[f.Key] = p.Influence(f).Size
		}
		slices.SortStableFunc(l.order, func(a, b livetune.Field[T]) int { return cmp.Compare(sizes[b.Key], sizes[a.Key]) })
	}
	l.add(u.Target(headerHeight), func(r Rect) {
		u.Toggle(r.Pad(ui.Margin, 2).Moved(ui.Margin/2, 0), sortLabel, &p.ByInfluence)
	})
	for _, f := range l.order {
		top, _, nested := strings.Cut(f.Key, ".")
		listed := !nested || p.InUse == nil || slices.Contains(p.InUse, top) || l.filtered()
		if listed && p.passes(f, "") {
			l.add(captionHeight, func(r Rect) { p.caption(u, r, f) })
			p.addRow(u, f)
		}
	}
}

// caption stands over a row that has no heading to say which section it is in.
func (p *Panel[T]) caption(u *UI, r Rect, f livetune.Field[T]) {
	r.CutLeft(resetWidth)
	r = r.Moved(0, 5)
	u.Lead(&r, ui.Title(f.Section), ui.FaintNote)
	p.influence(f).showNote(u, &r)
}

// showNote cuts the note's room off the right of r.
func (i Influence) showNote(u *UI, r *Rect) {
	if i.Note == "" {
		return
	}
	note, style := ui.Capital(i.Note), Style{Size: ui.Small, Colour: i.colour(), Align: ui.Right}
	if i.Stale {
		note = "Out of date: " + i.Note
	}
	u.Text(r.CutRight(u.TextWidth(note, style)+ui.Gap), note, style)
}

func (i Influence) colour() Colour {
	switch {
	case i.Stale:
		return ui.Faint
	case i.Way == 0:
		return ui.Muted
	}
	return ui.Bad
}

// mark draws an arrow under the control in r, towards one of its ends.
func (i Influence) mark(u *UI, r Rect, key string) {
	if i.Way == 0 {
		return
	}
	strip, colour := r.Pad(6, 0), i.colour()
	strip = strip.CutBottom(2)
	if i.Way > 0 {
		u.Gradient(strip.CutRight(strip.W/2).Moved(-2, -1), colour.Alpha(0), colour)
		u.Icon(Point{X: r.Right() - 8, Y: strip.Y}, 12, ui.IconRight, colour)
	} else {
		u.Gradient(strip.CutLeft(strip.W/2).Moved(2, -1), colour, colour.Alpha(0))
		u.Icon(Point{X: r.X + 8, Y: strip.Y}, 12, ui.IconLeft, colour)
	}
	if !i.Stale {
		u.Expose(key+" mark", float64(i.Way))
	}
}
