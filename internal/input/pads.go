package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tunecade/components"
	"tunecade/internal/ui"
)

// pad is a gamepad. It keeps its seat while others come and go.
type pad struct {
	id            ebiten.GamepadID
	seat          int
	held, pressed components.Buttons // on this frame
	idle          bool               // keys have been pressed since it last was
}

// padLabels name the buttons of the standard layout, as an Xbox pad has them.
var padLabels = [ebiten.StandardGamepadButtonMax + 1]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L Stick", "R Stick", "↑", "↓", "←", "→", "Home",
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
	if !d.read {
		d.people, d.inPlay = 0, nil
	}
	d.read = false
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
		if slices.ContainsFunc(d.pads, func(p pad) bool { return p.seat == 0 }) {
			seat = 1
		}
		d.pads = append(d.pads, pad{id: id, seat: seat})
		u.Notify(fmt.Sprintf("Gamepad ready for player %d", seat+1))
	}
	typed := len(inpututil.AppendJustPressedKeys(nil)) > 0
	d.handsOff = typed || d.handsOff && len(ebiten.AppendTouchIDs(nil)) == 0
	for i, p := range d.pads {
		held := p.read()
		d.pads[i].held, d.pads[i].pressed = held, held&^p.held
		d.pads[i].idle = held == 0 && (p.idle || typed && d.people < 2)
		d.handsOff = d.handsOff || held != 0
	}
	d.touching = u.Touched() && !d.handsOff
}

// UsesPad reports whether a seat has a gamepad. One person alone uses any, until they turn to the keys.
func (d *Devices) UsesPad(seat int) bool {
	return slices.ContainsFunc(d.pads, func(p pad) bool { return d.people < 2 && !p.idle || d.people > 1 && p.seat == seat })
}
