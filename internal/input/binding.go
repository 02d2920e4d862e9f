package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tunecade/internal/ui"
)

// A Binding is a key, by its position, or else a gamepad's button.
type Binding struct {
	Key    ebiten.Key
	Button ebiten.StandardGamepadButton
	OnPad  bool
}

// buttonNames are those of the standard layout, as an Xbox pad has them.
var buttonNames = [ebiten.StandardGamepadButtonMax + 1]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "↑", "↓", "←", "→", "Home",
}

func keys(list ...ebiten.Key) (bound []Binding) {
	for _, k := range list {
		bound = append(bound, Binding{Key: k})
	}
	return bound
}

func buttons(list ...ebiten.StandardGamepadButton) (bound []Binding) {
	for _, b := range list {
		bound = append(bound, Binding{Button: b, OnPad: true})
	}
	return bound
}

// String is a binding's name in the settings file.
func (b Binding) String() string {
	if b.OnPad {
		return buttonNames[b.Button]
	}
	return b.Key.String()
}

func parseBinding(name string, onPad bool) (b Binding, known bool) {
	if onPad {
		at := slices.Index(buttonNames[:ui.PadButtons], name)
		return Binding{Button: ebiten.StandardGamepadButton(at), OnPad: true}, at >= 0
	}
	err := b.Key.UnmarshalText([]byte(name))
	return b, err == nil
}

// Reserved reports whether b belongs to the program, and so cannot be bound.
func (b Binding) Reserved() bool {
	if b.OnPad {
		return b.Button == ebiten.StandardGamepadButtonCenterRight
	}
	return b.Key == ebiten.KeyEscape || b.Key == ebiten.KeyF1 || b.Key == ebiten.KeyF11
}

// JustPressed lists the keys, or else the gamepads' buttons, that went down on this frame.
func JustPressed(u *ui.UI, onPad bool) (pressed []Binding) {
	if !onPad {
		return keys(inpututil.AppendJustPressedKeys(nil)...)
	}
	for _, pad := range u.Pads() {
		if b, ok := pad.Pressed(); ok {
			pressed = append(pressed, buttons(b)...)
		}
	}
	return pressed
}
