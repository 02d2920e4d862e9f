package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// PadButtons is how many buttons a gamepad has before those of its cross, in the standard order.
const PadButtons = ebiten.StandardGamepadButtonLeftTop

// Pad is a gamepad. A system gives its state to every program, so it reads as at rest unless the window has the focus.
type Pad ebiten.GamepadID

// Raw reports that a pad has no standard layout. Its first [PadButtons] buttons then stand for
// the standard ones in their order, and its first two axes for the left stick.
func (p Pad) Raw() bool { return !ebiten.IsStandardGamepadLayoutAvailable(ebiten.GamepadID(p)) }

// heldFor is the number of frames for which button b has been down.
func (p Pad) heldFor(b ebiten.StandardGamepadButton) (frames int) {
	switch {
	case !p.Raw():
		frames = inpututil.StandardGamepadButtonPressDuration(ebiten.GamepadID(p), b)
	case b < PadButtons:
		frames = inpututil.GamepadButtonPressDuration(ebiten.GamepadID(p), ebiten.GamepadButton(b))
	}
	if frames > 0 && ebiten.IsFocused() {
		return frames
	}
	return 0
}

// Held reports whether button b is down.
func (p Pad) Held(b ebiten.StandardGamepadButton) bool { return p.heldFor(b) > 0 }

// Pressed returns a button, other than the cross, that has just gone down.
func (p Pad) Pressed() (ebiten.StandardGamepadButton, bool) {
	for b := range PadButtons {
		if p.heldFor(b) == 1 {
			return b, true
		}
	}
	return 0, false
}

// Direction is where the cross or the left stick points: -1, 0 or 1 on each axis.
func (p Pad) Direction() Point {
	const deadZone = 0.4 // a little over sin 22.5°, so the eight directions get equal shares
	axis := func(stick ebiten.StandardGamepadAxis, less, more ebiten.StandardGamepadButton) float64 {
		tilt := ebiten.StandardGamepadAxisValue(ebiten.GamepadID(p), stick)
		if p.Raw() {
			tilt = ebiten.GamepadAxisValue(ebiten.GamepadID(p), int(stick))
		}
		switch {
		case tilt < -deadZone && ebiten.IsFocused() || p.Held(less):
			return -1
		case tilt > deadZone && ebiten.IsFocused() || p.Held(more):
			return 1
		}
		return 0
	}
	return Point{
		X: axis(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight),
		Y: axis(ebiten.StandardGamepadAxisLeftStickVertical, ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom),
	}
}

// PadPressed reports a fresh press of button b on any gamepad.
func PadPressed(b ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool { return Pad(id).heldFor(b) == 1 })
}

// Pads lists the gamepads. A raw one is left out until a button of it is pressed,
// since it may be some other device, such as pedals, whose axes rest at one end.
func (u *UI) Pads() []Pad { return u.focus.pads }

func (u *UI) beginPads() {
	var pads []Pad
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		pad := Pad(id)
		joins := !pad.Raw() || slices.Contains(u.focus.pads, pad)
		if !joins {
			_, joins = pad.Pressed()
		}
		if joins {
			pads = append(pads, pad)
		}
	}
	u.focus.pads = pads
}
