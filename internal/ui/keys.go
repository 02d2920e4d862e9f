package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Mods is a set of modifier keys.
type Mods int

// The modifiers. Ctrl is also the Command key.
const (
	Ctrl Mods = 1 << iota
	Shift
	Alt
	Plain Mods = 0
)

// A held key repeats after repeatDelay, then every repeatInterval, in seconds.
const repeatDelay, repeatInterval = 0.35, 0.06

type keys struct {
	fresh    []ebiten.Key // pressed on this frame
	shortcut bool         // one of them was a shortcut
	since    [ebiten.KeyMax + 1]float64
}

func (u *UI) beginKeys() {
	u.keys.shortcut = false
	u.keys.fresh = inpututil.AppendJustPressedKeys(u.keys.fresh[:0])
	for _, k := range u.keys.fresh {
		u.keys.since[k] = u.now
	}
}

// KeysTaken reports whether a text box or a dialog has the keyboard. It stays true on the
// frame that closes either, so that the closing key does nothing else.
func (u *UI) KeysTaken() bool { return u.Typing() || u.overlays.covered }

// Mods is the modifiers that are down.
func (u *UI) Mods() (held Mods) {
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		held |= Ctrl
	}
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		held |= Shift
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		held |= Alt
	}
	return held
}

// Pressed reports a fresh press of the key in position k, unless [UI.KeysTaken].
func (u *UI) Pressed(k ebiten.Key) bool { return !u.KeysTaken() && inpututil.IsKeyJustPressed(k) }

// Held reports whether the key in position k is down, unless [UI.KeysTaken].
func (u *UI) Held(k ebiten.Key) bool { return !u.KeysTaken() && ebiten.IsKeyPressed(k) }

// Repeated is [UI.Pressed], and true again at intervals while the key stays down.
func (u *UI) Repeated(k ebiten.Key) bool { return !u.KeysTaken() && u.repeated(k) }

func (u *UI) repeated(k ebiten.Key) bool { return ebiten.IsKeyPressed(k) && u.repeats(u.keys.since[k]) }

// repeats reports whether something held since the given time acts on this frame.
func (u *UI) repeats(since float64) bool {
	late := u.now - since - repeatDelay
	return since == u.now || late > 0 && int(late/repeatInterval) != int((late-u.elapsed)/repeatInterval)
}

// Shortcut reports a fresh press, with exactly these modifiers, of the key that bears
// the given lower-case letter, wherever the keyboard's layout puts it.
func (u *UI) Shortcut(mods Mods, letter rune) bool {
	pressed := !u.KeysTaken() && u.Mods() == mods && slices.ContainsFunc(u.keys.fresh, func(k ebiten.Key) bool {
		return KeyLabel(k) == string(unicode.ToUpper(letter))
	})
	u.keys.shortcut = u.keys.shortcut || pressed
	return pressed
}

// ctrlLetter is the letter that has just been pressed with Ctrl, if any. With Alt too it would be AltGr, which types.
func (u *UI) ctrlLetter() string {
	for _, k := range u.keys.fresh {
		if label := KeyLabel(k); u.Mods()&^Shift == Ctrl && len(label) == 1 {
			return label
		}
	}
	return ""
}

func anyJustPressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, inpututil.IsKeyJustPressed)
}

// KeyLabel is what is printed on the key in position k.
func KeyLabel(k ebiten.Key) string { return keyLabel(k, ebiten.KeyName(k)) }

// keyLabel goes by the layout's name for a key, or by its position where that name is missing or not Latin.
func keyLabel(k ebiten.Key, layoutName string) string {
	position := k.String()
	if r := []rune(layoutName); len(r) == 1 && r[0] > ' ' && (r[0] < unicode.MaxASCII || unicode.Is(unicode.Latin, r[0])) &&
		!strings.HasPrefix(position, "Numpad") && !strings.HasPrefix(position, "Digit") {
		return strings.ToUpper(layoutName)
	}
	return strings.NewReplacer(
		"ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", "Digit", "", "Numpad", "Num ",
		"Escape", "Esc", "ShiftLeft", "Shift", "ShiftRight", "R Shift", "ControlLeft", "Ctrl", "ControlRight", "R Ctrl",
		"AltLeft", "Alt", "AltRight", "R Alt", "Comma", ",", "Period", ".", "BracketLeft", "[", "BracketRight", "]",
	).Replace(position)
}
