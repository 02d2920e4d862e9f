package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// focus is the place of the keyboard and the gamepads among the controls of a menu.
type focus struct {
	on       id
	open     bool     // controls described now can take the focus
	stops    []region // last frame's until beginFocus has used them
	fallback id       // takes the focus when its holder has gone
	next     id       // takes the focus on the next frame, when it may first appear
	sideways bool     // its holder uses left and right itself

	step      Point // the direction pushed on this frame
	moved     bool  // the focus has just moved, so a list should show it
	accept    bool
	back      bool
	pads      []Pad
	pad       Point // where they point
	padSince  float64
	lastEmpty float64 // when there was last no menu
}

// Navigable lets the arrow keys, Tab and gamepads move among the controls that describe
// lays out, and Enter, Space or a pad's bottom button press them. Elsewhere controls
// never take keys, so a game keeps all of its own beside a panel.
func (u *UI) Navigable(describe func()) {
	outer := u.focus.open
	u.focus.open = !u.overlays.covered
	describe()
	u.focus.open = outer
}

// Focus puts the focus on the control with the given name. With no name, the next menu starts at its main button.
func (u *UI) Focus(name string) {
	f := &u.focus
	f.on, f.accept = id{name, 1, u.depth}, false
	f.next = f.on
}

// Back reports a fresh press of Esc or a pad's right button, once, unless [UI.KeysTaken].
func (u *UI) Back() bool {
	if u.KeysTaken() || !u.focus.back {
		return false
	}
	u.focus.back = false
	return true
}

func (u *UI) beginFocus() {
	u.beginPads()
	f := &u.focus
	pressed := func(keys ...ebiten.Key) bool {
		return !u.Typing() && u.Mods()&(Ctrl|Alt) == 0 && anyJustPressed(keys...)
	}
	f.accept = pressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace) || PadPressed(ebiten.StandardGamepadButtonRightBottom)
	f.back = pressed(ebiten.KeyEscape) || PadPressed(ebiten.StandardGamepadButtonRightRight)
	f.step = u.pushedDirection()

	before := f.on
	at := slices.IndexFunc(f.stops, func(r region) bool { return r.id == f.on })
	switch {
	case f.next != id{}:
		f.on, f.next = f.next, id{}
	case at < 0:
		f.on = f.fallback
	case pressed(ebiten.KeyTab) && u.Mods() == Shift:
		f.on = f.stops[(at+len(f.stops)-1)%len(f.stops)].id
	case pressed(ebiten.KeyTab):
		f.on = f.stops[(at+1)%len(f.stops)].id
	case f.step.Y != 0 || f.step.X != 0 && !f.sideways:
		f.on, f.step = nearest(f.stops, f.stops[at], f.step), Point{}
	}
	f.moved = f.on != before
	f.stops, f.fallback, f.sideways = f.stops[:0], id{}, false
}

// pushedDirection is one step along one axis. A direction already held when a menu appears does not count.
func (u *UI) pushedDirection() (step Point) {
	f := &u.focus
	var pad Point
	for _, each := range f.pads {
		if d := each.Direction(); d.Y != 0 {
			pad = Point{Y: d.Y}
		} else if d.X != 0 {
			pad = d
		}
	}
	if pad != f.pad {
		f.pad, f.padSince = pad, u.now
	}
	if len(f.stops) == 0 {
		f.lastEmpty = u.now
	}
	pushed := func(since float64) bool {
		return since > f.lastEmpty && u.repeats(since)
	}
	if pushed(f.padSince) {
		step = pad
	}
	for k, d := range map[ebiten.Key]Point{ebiten.KeyLeft: {X: -1}, ebiten.KeyRight: {X: 1}, ebiten.KeyUp: {Y: -1}, ebiten.KeyDown: {Y: 1}} {
		if !u.Typing() && ebiten.IsKeyPressed(k) && pushed(u.keys.since[k]) {
			step = d
		}
	}
	return step
}

// nearest is the closest stop in a direction, preferring those in line; from itself if there is none.
func nearest(stops []region, from region, direction Point) id {
	best, least := from.id, math.Inf(1)
	for _, s := range stops {
		a, b := from.rect, s.rect
		if direction.X != 0 {
			a, b = Rect{a.Y, a.X, a.H, a.W}, Rect{b.Y, b.X, b.H, b.W}
		}
		ahead := b.Y - a.Bottom()
		if direction.X+direction.Y < 0 {
			ahead = a.Y - b.Bottom()
		}
		aside := max(0, b.X-a.Right()+1, a.X-b.Right()+1)
		if cost := ahead + 20*aside + math.Abs(b.X-a.X)/100; ahead > -1 && s.id != from.id && cost < least {
			best, least = s.id, cost
		}
	}
	return best
}
