package ui

import (
	"math"
	"slices"
	"strings"

	"tunecade/internal/ui/probe"
)

const (
	mostNotices   = 4
	longestNotice = 600  // bytes
	tooltipDelay  = 0.45 // seconds
)

type notice struct {
	text   string
	colour Colour
	until  float64
}

type tooltip struct {
	text   string
	anchor Rect
	since  float64
	asked  bool // on this frame
}

// Notify shows a passing message. It takes neither the pointer nor the keys.
func (u *UI) Notify(text string) { u.notify(text, Info, 2.5) }

// Warn shows a problem, for longer than a notice.
func (u *UI) Warn(text string) { u.notify(text, Bad, 5) }

// WarnOf shows an error, if there is one.
func (u *UI) WarnOf(err error) {
	if err != nil {
		u.Warn(err.Error())
	}
}

// DropWarnings takes down the warnings, once their cause has gone.
func (u *UI) DropWarnings() {
	u.overlays.notices = slices.DeleteFunc(u.overlays.notices, func(n notice) bool { return n.colour == Bad })
}

// PlaceNotices has this frame's notices hang from the top of r, in place of the window's.
func (u *UI) PlaceNotices(r Rect) { u.overlays.noticeRoom = r }

func (u *UI) notify(text string, c Colour, seconds float64) {
	const readingPace = 30 // bytes a second
	if len(text) > longestNotice {
		text = strings.ToValidUTF8(text[:longestNotice], "") + "…"
	}
	l := &u.overlays
	l.notices = slices.DeleteFunc(l.notices, func(n notice) bool { return n.text == text })
	l.notices = append(l.notices, notice{text, c, u.now + seconds + min(10, float64(len(text))/readingPace)})
	l.notices = l.notices[max(0, len(l.notices)-mostNotices):]
}

func (u *UI) showNotices() {
	const fadeTime, padding, indent = 0.3, 9.0, 28.0
	l := &u.overlays
	l.notices = slices.DeleteFunc(l.notices, func(n notice) bool { return n.until < u.now })
	room := l.noticeRoom
	for _, n := range l.notices {
		opacity := (n.until - u.now) / fadeTime
		style := Style{Colour: Ink.Alpha(opacity)}
		width := min(u.TextWidth(n.text, style)+1, 440, room.W-2*indent)
		strip := room.CutTop(u.ParagraphHeight(width, n.text, style) + 2*padding)
		room.CutTop(6)
		r := strip.Centred(width+indent+14, strip.H)
		u.reportShape(probe.Shape{Kind: probe.Cover}, r)
		u.Fill(r, Corner+2, Raised.Alpha(opacity))
		u.Outline(r, Corner+2, 1, Raised.Mix(n.colour, 0.5).Alpha(opacity))
		u.Dot(Point{X: r.X + 15, Y: r.Y + padding + style.LineHeight()/2}, 4, n.colour.Alpha(opacity))
		u.Paragraph(Rect{r.X + indent, r.Y + padding, width, r.H}, n.text, style)
	}
}

// Tooltip shows text beside anchor once it has been asked for on every frame for a moment, and until a press.
// Widgets do this themselves with their Tip; call it while an [UI.Area] is hovered.
func (u *UI) Tooltip(anchor Rect, text string) {
	t := &u.overlays.tip
	if text == "" {
		return
	}
	if t.text != text || u.pointer.touch && u.pointer.Pressed {
		t.text, t.since = text, u.now
	}
	if p := u.pointer; p.Held && (!p.touch || p.Dragged) { // a finger cannot hover, so it rests instead
		t.since = math.Inf(1) // it would cover what the press brings up
	}
	t.anchor, t.asked = anchor, true
}

func (u *UI) showTooltip() {
	t := &u.overlays.tip
	if !t.asked {
		t.text = ""
	}
	t.asked = false
	if t.text == "" || u.now-t.since < tooltipDelay {
		return
	}
	width := min(u.TextWidth(t.text, Style{})+1, 300)
	r := Rect{t.anchor.X, t.anchor.Bottom() + 6, width + 2*Gap, u.ParagraphHeight(width, t.text, Style{}) + Gap + 2}
	u.pointer.readsTip = u.pointer.touch && u.pointer.Held
	if r.Bottom() > u.screen.H || u.pointer.touch && t.anchor.Y > r.H { // a hand hides what is below
		r.Y = t.anchor.Y - 6 - r.H
	}
	r = r.Within(u.screen.Inset(4))
	u.reportShape(probe.Shape{Kind: probe.Cover}, r)
	u.Fill(r, Corner, Backdrop)
	u.Outline(r, Corner, 1, Faint)
	u.Paragraph(Rect{r.X + Gap, r.Y + 5, width, r.H}, t.text, Style{})
}
