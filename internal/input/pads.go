package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/ui"
)

// pad is a gamepad. It keeps its seat while others come and go.
type pad struct {
	id            ebiten.GamepadID
	seat          int
	held, pressed components.Buttons // on this frame
}

// PadLabel names what works a set of buttons on a gamepad.
func PadLabel(buttons components.Buttons) string {
	switch buttons {
	case components.Jump:
		return "A"
	case components.Flip:
		return "X"
	case components.Sprint:
		return "RT"
	case components.Duck:
		return "B"
	}
	return "Stick"
}

func (p pad) read() (held components.Buttons) {
	down := func(buttons ...ebiten.StandardGamepadButton) bool {
		return slices.ContainsFunc(buttons, func(b ebiten.StandardGamepadButton) bool { return ebiten.IsStandardGamepadButtonPressed(p.id, b) })
	}
	stick := ui.PadDirection(p.id)
	for button, on := range map[components.Buttons]bool{
		components.Left:   stick.X < 0,
		components.Right:  stick.X > 0,
		components.Up:     stick.Y < 0,
		components.Down:   stick.Y > 0,
		components.Jump:   down(ebiten.StandardGamepadButtonRightBottom),
		components.Flip:   down(ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop),
		components.Sprint: stick.X > 0 || down(ebiten.StandardGamepadButtonFrontBottomRight, ebiten.StandardGamepadButtonFrontTopRight),
		components.Duck:   stick.Y > 0 || down(ebiten.StandardGamepadButtonRightRight),
	} {
		if on {
			held |= button
		}
	}
	return held
}

// Plug follows gamepads as they come and go, tells the player, and reads them. Call it once a frame.
func (d *Devices) Plug(u *ui.UI) {
	plugged, before := ebiten.AppendGamepadIDs(nil), len(d.pads)
	d.pads = slices.DeleteFunc(d.pads, func(p pad) bool { return !slices.Contains(plugged, p.id) })
	d.Unplugged = len(d.pads) < before
	if d.Unplugged {
		u.Notify("A gamepad was unplugged")
	}
	for _, id := range plugged {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) || slices.ContainsFunc(d.pads, func(p pad) bool { return p.id == id }) {
			continue
		}
		seat := 0
		if d.HasPad(0) {
			seat = 1
		}
		d.pads = append(d.pads, pad{id: id, seat: seat})
		u.Notify(fmt.Sprintf("Gamepad ready for player %d", seat+1))
	}
	for i, p := range d.pads {
		held := p.read()
		d.pads[i].held, d.pads[i].pressed = held, held&^p.held
	}
}

// HasPad reports whether a seat has a gamepad.
func (d *Devices) HasPad(seat int) bool {
	return slices.ContainsFunc(d.pads, func(p pad) bool { return p.seat == seat })
}
