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
	ui.Pad
	seat        int
	now, before padState // on this frame and the last
	idle        bool     // keys have been pressed since it last was
}

type padState struct {
	stick ui.Point
	down  [ui.PadButtons]bool
}

func (p pad) read() padState {
	state := padState{stick: p.Direction()}
	for b := range ui.PadButtons {
		state.down[b] = p.Held(b)
	}
	return state
}

// moves is what a pad does by its stick, which cannot be rebound, and by a seat's actions.
func (s padState) moves(actions Bindings, seat int) (held components.Buttons) {
	for moves, on := range map[components.Buttons]bool{
		components.Left:                      s.stick.X < 0,
		components.Right | components.Sprint: s.stick.X > 0,
		components.Up:                        s.stick.Y < 0,
		components.Down | components.Duck:    s.stick.Y > 0,
	} {
		if on {
			held |= moves
		}
	}
	for _, a := range actions {
		if a.OnPad && a.Seat == seat && slices.ContainsFunc(a.Bound, func(b Binding) bool { return s.down[b.Button] }) {
			held |= a.Button
		}
	}
	return held
}

// ByStick reports whether a gamepad's stick also does an action, whatever that is bound to.
func (a Action) ByStick() bool { return a.OnPad && a.Button.Has(components.Sprint|components.Duck) }

// Plug follows gamepads as they come and go, tells the player, and reads them. Call it once a frame.
func (d *Devices) Plug(u *ui.UI) {
	if !d.read {
		d.people, d.inPlay = 0, nil
	}
	d.read = false
	d.seatPads(u)
	typed := len(inpututil.AppendJustPressedKeys(nil)) > 0
	d.handsOff = typed || d.handsOff && len(ebiten.AppendTouchIDs(nil)) == 0
	for i := range d.pads {
		p := &d.pads[i]
		p.before, p.now = p.now, p.read()
		atRest := p.now == padState{}
		p.idle = atRest && (p.idle || typed && d.people < 2)
		d.handsOff = d.handsOff || !atRest
	}
	d.touching = u.Touched() && !d.handsOff
}

func (d *Devices) seatPads(u *ui.UI) {
	before := len(d.pads)
	d.pads = slices.DeleteFunc(d.pads, func(p pad) bool { return !slices.Contains(u.Pads(), p.Pad) })
	d.Unplugged = len(d.pads) < before
	if d.Unplugged {
		u.Notify("A gamepad was unplugged")
	}
	for _, id := range inpututil.AppendJustConnectedGamepadIDs(nil) {
		if ui.Pad(id).Raw() {
			u.Notify("A gamepad has no standard layout. Press one of its buttons to use it, and choose what they do in Settings")
		}
	}
	for _, plugged := range u.Pads() {
		if slices.ContainsFunc(d.pads, func(p pad) bool { return p.Pad == plugged }) {
			continue
		}
		seat := 0
		if slices.ContainsFunc(d.pads, func(p pad) bool { return p.seat == 0 }) {
			seat = 1
		}
		d.pads = append(d.pads, pad{Pad: plugged, seat: seat})
		u.Notify(fmt.Sprintf("Gamepad ready for player %d", seat+1))
	}
}

// padOf is the gamepad that a seat is using, or nil. One person alone uses any, until they turn to the keys.
func (d *Devices) padOf(seat int) *pad {
	for i, p := range d.pads {
		if d.people < 2 && !p.idle || d.people > 1 && p.seat == seat {
			return &d.pads[i]
		}
	}
	return nil
}

// UsesPad reports whether a seat is using a gamepad.
func (d *Devices) UsesPad(seat int) bool { return d.padOf(seat) != nil }
