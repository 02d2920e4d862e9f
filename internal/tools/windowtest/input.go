package windowtest

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// KeyDown presses keys and leaves them down. It runs no frame.
func (w *Window) KeyDown(keys ...ebiten.Key) {
	for _, k := range keys {
		w.guest.PressKey(k)
	}
}

// KeyUp releases keys. It runs no frame.
func (w *Window) KeyUp(keys ...ebiten.Key) {
	for _, k := range keys {
		w.guest.ReleaseKey(k)
	}
}

// Press taps keys together, such as KeyControlLeft and KeyZ.
func (w *Window) Press(keys ...ebiten.Key) {
	w.t.Helper()
	w.Hold(1, keys...)
}

// Ctrl taps a key with Ctrl.
func (w *Window) Ctrl(k ebiten.Key) {
	w.t.Helper()
	w.Press(ebiten.KeyControlLeft, k)
}

// Hold keeps keys down for a number of frames, then releases them.
func (w *Window) Hold(frames int, keys ...ebiten.Key) {
	w.t.Helper()
	w.KeyDown(keys...)
	w.Frames(frames)
	w.KeyUp(keys...)
	w.Frames(2)
}

// Type types text, which goes nowhere unless a text box is open.
func (w *Window) Type(text string) {
	w.t.Helper()
	if w.typing != nil {
		w.typing.Commit(text)
	}
	w.Frames(2)
}

// Compose shows unfinished text in the open text box, as an input method does until it calls [Window.Type].
func (w *Window) Compose(text string) {
	w.t.Helper()
	w.typing.SetComposition(text, len(text), len(text))
	w.Frames(2)
}

// Enter clicks the named field, types text over what it holds, and presses Enter.
func (w *Window) Enter(name, text string) {
	w.t.Helper()
	w.Click(name)
	w.Press(ebiten.KeyBackspace)
	w.Type(text)
	w.Press(ebiten.KeyEnter)
}

// Move moves the mouse.
func (w *Window) Move(to Point) {
	w.t.Helper()
	w.guest.MoveCursor(to.X, to.Y)
	w.Frames(1)
}

// MouseDown presses a mouse button and leaves it down.
func (w *Window) MouseDown(b ebiten.MouseButton) {
	w.t.Helper()
	w.guest.PressMouseButton(b)
	w.Frames(1)
}

// MouseUp releases a mouse button.
func (w *Window) MouseUp(b ebiten.MouseButton) {
	w.t.Helper()
	w.guest.ReleaseMouseButton(b)
	w.Frames(3)
}

// Click clicks the middle of what [Program.Find] finds.
func (w *Window) Click(name string) {
	w.t.Helper()
	w.ClickAt(w.Find(name).Centre())
}

// ClickAt clicks a point.
func (w *Window) ClickAt(at Point) {
	w.t.Helper()
	w.Move(at)
	w.MouseDown(ebiten.MouseButtonLeft)
	w.MouseUp(ebiten.MouseButtonLeft)
}

// Drag drags with the left button, over a few frames.
func (w *Window) Drag(from, to Point) {
	w.t.Helper()
	w.Move(from)
	w.MouseDown(ebiten.MouseButtonLeft)
	for _, share := range []float64{0.25, 0.5, 0.75, 1} {
		w.Move(Point{from.X + (to.X-from.X)*share, from.Y + (to.Y-from.Y)*share})
	}
	w.MouseUp(ebiten.MouseButtonLeft)
}

// Wheel turns the wheel at a point; up is positive.
func (w *Window) Wheel(at Point, notches float64) {
	w.t.Helper()
	w.Move(at)
	w.guest.ScrollWheel(0, notches)
	w.Frames(2)
}

// Touch puts a finger on the first point, moves it through the rest, and lifts it.
func (w *Window) Touch(path ...Point) {
	w.t.Helper()
	w.guest.PressTouch(1, path[0].X, path[0].Y)
	for _, to := range path {
		w.guest.MoveTouch(1, to.X, to.Y)
		w.Frames(1)
	}
	w.guest.ReleaseTouch(1)
	w.Frames(3)
}

// Thumb puts a second finger on the first point and moves it to the next, calls meanwhile, and lifts it.
func (w *Window) Thumb(from, to Point, meanwhile func()) {
	w.guest.PressTouch(2, from.X, from.Y)
	w.Frames(1)
	w.guest.MoveTouch(2, to.X, to.Y)
	w.Frames(1)
	meanwhile()
	w.guest.ReleaseTouch(2)
	w.Frames(1)
}

// Pad is the state of a gamepad with the standard layout.
type Pad struct {
	ID      ebiten.GamepadID
	Stick   Point // the left one, from -1 to 1
	Buttons []ebiten.StandardGamepadButton
}

// Pads sets which gamepads are plugged in and what is held on them.
func (w *Window) Pads(pads ...Pad) {
	w.t.Helper()
	var states []vmhost.GamepadState
	for _, pad := range pads {
		buttons := map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{}
		for _, b := range pad.Buttons {
			buttons[b] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
		}
		states = append(states, vmhost.GamepadState{
			ID: pad.ID, Name: "Test pad", StandardButtons: buttons,
			StandardAxes: map[ebiten.StandardGamepadAxis]float64{
				ebiten.StandardGamepadAxisLeftStickHorizontal: pad.Stick.X,
				ebiten.StandardGamepadAxisLeftStickVertical:   pad.Stick.Y,
			},
		})
	}
	w.guest.UpdateGamepads(states)
	w.Frames(2)
}

// PressPad taps a button on a lone gamepad.
func (w *Window) PressPad(b ebiten.StandardGamepadButton) {
	w.t.Helper()
	w.Pads(Pad{Buttons: []ebiten.StandardGamepadButton{b}})
	w.Pads(Pad{})
}
