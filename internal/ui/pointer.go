package ui

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tunecade/internal/ui/probe"
)

// Pointer is what the mouse, or a finger, is doing to one area.
// An area that is pressed keeps the pointer until its release, wherever it goes.
type Pointer struct {
	At    Point // in the window
	Delta Point // since the previous frame
	From  Point // where the press began
	Wheel Point // notches turned while over the area; up is positive

	Button   ebiten.MouseButton // the one pressed; a finger is the left
	Hovered  bool
	Pressed  bool // the press began on this frame
	Held     bool // from the frame of the press to the frame of the release, both included
	Released bool
	Dragged  bool // the pointer has left the place of the press
	Clicked  bool // released over the area, with the left button
}

const (
	dragDistance    = 4.0 // logical units
	doubleClickTime = 0.4 // seconds
)

type region struct {
	id    id
	rect  Rect
	grown bool // to a fingertip, from something smaller
}

type pointer struct {
	Pointer
	hot, active id
	regions     []region // last frame's until beginPointer has used them
	mouse       Point
	finger      ebiten.TouchID
	touch       bool // the latest press was a finger's
	dragsWidget bool // the active widget is dragged, so a list must not take a swipe from it
	readsTip    bool // the finger has rested until a tooltip came, so lifting it presses nothing
	clicks      int  // 2 if the latest press made a double click, and so on
	pressedAt   float64

	cursor, shownCursor ebiten.CursorShapeType // asked for on this frame, and on the last
	gamesCursor         ebiten.CursorShapeType // what those stand in for
}

func (u *UI) beginPointer() {
	p := &u.pointer
	before := p.At
	p.Held = p.Held && !p.Released
	p.Pressed, p.Released = false, false
	if !p.Held {
		p.active, p.dragsWidget, p.readsTip = id{}, false, false
	}
	if !p.Held || p.touch && p.active == (id{}) { // a thumb that is playing the game leaves the widgets to the next finger
		p.findPress()
	}
	u.trackPointer()
	p.Delta = p.At.Sub(before)
	p.Wheel.X, p.Wheel.Y = wheelNotches()

	p.hot = id{}
	if p.Held || !p.touch {
		p.hot = p.under()
	}
	p.regions, p.cursor = p.regions[:0], ebiten.CursorShapeDefault

	p.Dragged = p.Dragged || p.At.Sub(p.From).Len() > dragDistance
	if p.Pressed {
		if p.Dragged || u.now-p.pressedAt > doubleClickTime {
			p.clicks = 0
		}
		p.clicks, p.pressedAt = p.clicks+1, u.now
		p.active, p.From, p.Delta, p.Dragged = p.hot, p.At, Point{}, false
	}
}

// under is the topmost region at the pointer or, where small ones have grown into each other, the nearest.
func (p *pointer) under() id {
	var found region
	away := func(r region) float64 { return r.rect.Centre().Sub(p.At).Len() }
	for _, r := range slices.Backward(p.regions) {
		switch {
		case !r.rect.Contains(p.At):
		case !r.grown:
			return cmp.Or(found.id, r.id)
		case !found.grown || away(r) < away(found):
			found = r
		}
	}
	return found.id
}

func (p *pointer) findPress() {
	if fingers := inpututil.AppendJustPressedTouchIDs(nil); len(fingers) > 0 {
		p.Pressed, p.Held, p.touch, p.finger, p.Button = true, true, true, fingers[0], ebiten.MouseButtonLeft
		return
	}
	for _, b := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		if inpututil.IsMouseButtonJustPressed(b) {
			p.Pressed, p.Held, p.touch, p.Button = true, true, false, b
			return
		}
	}
}

func (u *UI) trackPointer() {
	p := &u.pointer
	if mouse := u.logical(ebiten.CursorPositionF()); mouse != p.mouse {
		p.mouse, p.touch = mouse, p.touch && p.Held
	}
	switch {
	case !p.touch:
		p.At = p.mouse
		p.Released = p.Held && inpututil.MouseButtonPressDuration(p.Button) == 0
	case slices.Contains(ebiten.AppendTouchIDs(nil), p.finger):
		p.At = u.logical(ebiten.TouchPositionF(p.finger))
	default:
		p.Released = p.Held
	}
}

// endPointer changes the cursor only while a widget asks for a shape, and then puts back the one that was there.
func (u *UI) endPointer() {
	p := &u.pointer
	if p.cursor == p.shownCursor {
		return
	}
	if p.shownCursor == ebiten.CursorShapeDefault {
		p.gamesCursor = ebiten.CursorShape()
	}
	p.shownCursor = p.cursor
	ebiten.SetCursorShape(cmp.Or(p.cursor, p.gamesCursor))
}

// Area makes r take the pointer, for a widget that the caller paints.
func (u *UI) Area(r Rect, name string) Pointer {
	p := u.Patch(r, name)
	u.pointer.dragsWidget = u.pointer.dragsWidget || p.Held
	return p
}

// Patch is an [UI.Area] that is pointed at or clicked but never dragged, so a swipe across it scrolls its list.
func (u *UI) Patch(r Rect, name string) Pointer {
	u.report(r, name, "", false)
	return u.target(r, u.identify(name))
}

// target takes the pointer for a control that is drawn in r.
func (u *UI) target(r Rect, me id) Pointer {
	reach := u.reach(r)
	u.reportShape(probe.Shape{Kind: probe.Target, Name: me.name}, reach)
	p := u.pointerOn(reach, me)
	u.pointer.regions[len(u.pointer.regions)-1].grown = reach.W > r.W && reach.H > r.H
	return p
}

func (u *UI) pointerOn(r Rect, me id) Pointer {
	p := &u.pointer
	p.regions = append(p.regions, region{id: me, rect: r.Intersect(u.clip)})
	if p.active == me {
		mine := p.Pointer
		mine.Hovered = p.hot == me
		mine.Clicked = mine.Released && mine.Hovered && mine.Button == ebiten.MouseButtonLeft && !p.readsTip
		return mine
	}
	mine := Pointer{At: p.At, Delta: p.Delta}
	if p.hot == me && !p.Held {
		mine.Hovered, mine.Wheel = true, p.Wheel
	}
	return mine
}

// Block hides what is under r from the pointer.
func (u *UI) Block(r Rect) {
	u.reportShape(probe.Shape{Kind: probe.Cover}, r)
	u.pointerOn(r, u.identify(""))
}

// DoubleClicked reports whether the latest press was the second of a double click.
func (u *UI) DoubleClicked() bool { return u.pointer.clicks == 2 }

// Touched reports whether the pointer was last moved by a finger or, before it has moved, whether the device is [Handheld].
func (u *UI) Touched() bool { return u.pointer.touch }

// SetCursor chooses the shape of the mouse cursor for this frame.
func (u *UI) SetCursor(shape ebiten.CursorShapeType) { u.pointer.cursor = shape }

// Pointing reports whether the pointer is on the visible part of r, whichever widget there has it.
// During a drag the place that counts is where the press began.
func (u *UI) Pointing(r Rect) bool {
	at := u.pointer.At
	if u.pointer.Held {
		at = u.pointer.From
	}
	return !u.overlays.covered && r.Intersect(u.clip).Contains(at)
}

// Finger is one touch of the screen. Widgets follow a single finger; a game's controls need them all.
type Finger struct {
	ID    ebiten.TouchID
	At    Point
	Fresh bool // it came down on this frame
}

// Fingers lists the fingers on the screen, unless a dialog is in the way.
func (u *UI) Fingers() (fingers []Finger) {
	if u.overlays.covered {
		return nil
	}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		fingers = append(fingers, Finger{id, u.logical(ebiten.TouchPositionF(id)), inpututil.TouchPressDuration(id) == 1})
	}
	return fingers
}
