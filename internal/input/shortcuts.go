package input

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/ui"
)

// A Shortcut is the keys, and the gamepad's buttons, that work something other than a move. A key gives way
// while it is bound to a move of the game being played. [Devices.Pressed] tests a shortcut and [Devices.Hint] names it.
type Shortcut struct {
	keys    []key // the one to name first
	pad     []ebiten.StandardGamepadButton
	repeats bool // while its key is held
}

// key is a letter, wherever the layout puts it, or else a position.
type key struct {
	letter rune
	place  ebiten.Key
}

// The shortcuts of every game. No move can have Esc, and so there is always a way to the pause menu, which does the rest.
var (
	Pause      = Key(ebiten.KeyEscape).or(Letter('p'), Pad(ebiten.StandardGamepadButtonCenterRight))
	Restart    = Letter('r').or(Key(ebiten.KeyF2))
	Mute       = Letter('m').or(Key(ebiten.KeyF4))
	Tune       = Key(ebiten.KeyF1)
	Fullscreen = Key(ebiten.KeyF11)
)

// The shortcuts of a replay.
var (
	Play     = Key(ebiten.KeySpace).or(Letter('p'), Pad(ebiten.StandardGamepadButtonRightBottom))
	TakeOver = Letter('t').or(Pad(ebiten.StandardGamepadButtonRightTop))
	ToStart  = Key(ebiten.KeyHome)
	ToEnd    = Key(ebiten.KeyEnd)
	StepBack = Repeating(ebiten.KeyLeft)
	Step     = Repeating(ebiten.KeyRight)
	SkipBack = Pad(ebiten.StandardGamepadButtonLeftLeft)
	Skip     = Pad(ebiten.StandardGamepadButtonLeftRight)
	Faster   = Key(ebiten.KeyUp).or(Pad(ebiten.StandardGamepadButtonLeftTop))
	Slower   = Key(ebiten.KeyDown).or(Pad(ebiten.StandardGamepadButtonLeftBottom))
)

// The shortcuts of the level map.
var (
	NextPack     = Pad(ebiten.StandardGamepadButtonFrontTopRight)
	PreviousPack = Pad(ebiten.StandardGamepadButtonFrontTopLeft)
)

// The shortcuts of the page of keys.
var (
	Clear  = Key(ebiten.KeyDelete).or(Key(ebiten.KeyBackspace), Pad(ebiten.StandardGamepadButtonRightLeft))
	Cancel = Key(ebiten.KeyEscape).or(Pad(ebiten.StandardGamepadButtonCenterRight))
)

// Letter is the key that bears a lower-case letter, pressed with no modifier.
func Letter(letter rune) Shortcut { return Shortcut{keys: []key{{letter: letter}}} }

// Key is the key in position k.
func Key(k ebiten.Key) Shortcut { return Shortcut{keys: []key{{place: k}}} }

// Repeating is a [Key] that acts again and again while it is held.
func Repeating(k ebiten.Key) Shortcut { return Shortcut{keys: []key{{place: k}}, repeats: true} }

// Pad is a button of any gamepad.
func Pad(b ebiten.StandardGamepadButton) Shortcut {
	return Shortcut{pad: []ebiten.StandardGamepadButton{b}}
}

func (s Shortcut) or(others ...Shortcut) Shortcut {
	for _, other := range others {
		s.keys, s.pad = slices.Concat(s.keys, other.keys), slices.Concat(s.pad, other.pad)
	}
	return s
}

func (k key) label() string {
	if k.letter != 0 {
		return string(unicode.ToUpper(k.letter))
	}
	return ui.KeyLabel(k.place)
}

// Pressed reports a fresh press of a shortcut.
func (d *Devices) Pressed(u *ui.UI, s Shortcut) bool {
	for _, k := range s.keys {
		var pressed bool
		switch {
		case k.letter != 0:
			pressed = u.Shortcut(ui.Plain, k.letter)
		case s.repeats:
			pressed = u.Repeated(k.place)
		default:
			pressed = u.Pressed(k.place)
		}
		if pressed && !d.Takes(k.label()) {
			return true
		}
	}
	return !u.KeysTaken() && slices.ContainsFunc(s.pad, ui.PadPressed)
}

// Hint names what works a shortcut now, on the device that the player is using. It is empty if nothing does.
func (d *Devices) Hint(s Shortcut) string {
	onPads := d.UsesPad(0) && (d.people < 2 || d.UsesPad(1))
	switch {
	case d.touching, onPads && len(s.pad) == 0:
		return ""
	case onPads:
		return d.Label(Binding{Button: s.pad[0], OnPad: true}, 0)
	}
	return d.inPlay.KeyOf(s)
}

// KeyOf names the first of a shortcut's keys that none of the actions has. It is empty if they have them all.
func (b Bindings) KeyOf(s Shortcut) string {
	for _, k := range s.keys {
		if !b.Uses(k.label()) {
			return k.label()
		}
	}
	return ""
}

// Tip is some words with a shortcut's [Devices.Hint] after them, if it has one.
func (d *Devices) Tip(words string, s Shortcut) string {
	if hint := d.Hint(s); hint != "" {
		return words + " (" + hint + ")"
	}
	return words
}

// Takes reports whether the key that bears label makes a move in the game being played.
func (d *Devices) Takes(label string) bool { return d.inPlay.Uses(label) }
