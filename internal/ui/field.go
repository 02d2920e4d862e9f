package ui

import (
	"cmp"
	"math"
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Field describes a value that is shown as a label and opens the window's one text box when pressed.
// Enter, a shortcut such as Ctrl+S, or a click elsewhere commits what was typed, and Esc drops it;
// all of them give the keys back. Tab commits and opens the next field, and Shift+Tab the previous one.
type Field struct {
	Name        string
	Text        string
	Placeholder string
	Tip         string
	Style       Style // its colour and alignment
	// Commit receives the text if it was changed. An error is shown as the reason for refusing it.
	Commit func(text string) error
	// Live commits at every key, as a search does.
	Live bool
}

// Field shows f.
func (u *UI) Field(r Rect, f Field) {
	b := &u.box
	c := u.control(r, f.Name, f.Text, f.Tip)
	if c.Hovered {
		u.SetCursor(ebiten.CursorShapeText)
	}
	b.fields = append(b.fields, c.id)
	f.Style.Size = u.textSize(r)
	asked := b.tabbedTo == c.id
	if b.wanted != "" && b.wanted == f.Name {
		asked, b.wanted = true, ""
	}
	if b.owner != c.id && (c.activated || asked) && !u.typeByTouch(f, c.activated) {
		u.openTextBox(c.id, f)
	}
	u.Fill(r, Corner-2, Sunken)
	if b.owner == c.id {
		b.field = f
		u.showTextBox(r)
		return
	}
	if c.Hovered {
		u.Outline(r, Corner-2, 1, Faint)
	}
	u.focusRing(r, c)
	if f.Text == "" {
		f.Style.Colour = Faint
	}
	u.line(r.Pad(6, 0), cmp.Or(f.Text, f.Placeholder), f.Style)
}

// showTextBox paints the text being typed, slid sideways so that the caret is in view.
func (u *UI) showTextBox(r Rect) {
	const blinkTime, caretWidth = 0.53, 1.5
	b, inner := &u.box, r.Pad(6, 0)
	before, marked, after := b.line.Parts()
	caret := b.line.Caret
	if b.composition != "" {
		marked, caret = b.composition, len(before)+b.compositionCaret
	}
	shown := before + marked + after
	width := func(bytes int) float64 { return u.boxWidth(shown[:bytes]) }

	if spare := inner.W - width(len(shown)); spare >= 0 {
		b.left = inner.X + spare*float64(b.field.Style.Align)/2
	} else {
		b.left = max(inner.X+spare, inner.X-width(caret), min(b.left, inner.X, inner.Right()-width(caret)))
	}
	span := func(from, to int) Rect {
		return Rect{b.left + width(from), r.Y, width(to) - width(from), r.H}.Pad(0, (r.H-b.field.Style.LineHeight())/2)
	}
	mark, bar := span(len(before), len(before)+len(marked)), span(caret, caret).Pad(-caretWidth/2, 0)
	b.caret = u.inGame(u.Pixels(bar.Within(u.clip)))
	if b.touched == u.now {
		u.reveal = r
	}

	u.Outline(r, Corner-2, 1.5, Info)
	u.Clip(r.Pad(3, 0), func() {
		u.report(r, "[text box]", shown, false)
		if b.composition != "" {
			u.Fill(mark.CutBottom(1.5), 0, Accent)
		} else {
			u.Fill(mark, 0, Info.Alpha(0.35))
			u.report(mark, "[selection]", marked, false)
		}
		u.glyphs(Point{X: b.left, Y: r.Centre().Y}, strings.ReplaceAll(shown, "\n", " "), Style{Size: b.field.Style.Size})
		u.report(bar, "[caret]", "", false)
		if math.Mod(u.now-b.touched, 2*blinkTime) < blinkTime {
			u.Fill(bar, 0, Accent)
		}
	})
}

func (u *UI) boxWidth(s string) float64 {
	return u.TextWidth(strings.ReplaceAll(s, "\n", " "), Style{Size: u.box.field.Style.Size})
}

// positionAt is the place in the text box's line that is nearest to x.
func (u *UI) positionAt(x float64) int {
	b := &u.box
	stops := b.line.Stops()
	return stops[sort.Search(len(stops)-1, func(i int) bool {
		return b.left+(u.boxWidth(b.line.Text[:stops[i]])+u.boxWidth(b.line.Text[:stops[i+1]]))/2 > x
	})]
}
