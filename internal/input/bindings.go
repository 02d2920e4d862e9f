// Package input turns the keyboard, gamepads and fingers into the buttons that the simulation reads,
// and tests and names the program's shortcuts.
package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/ui"
)

// Slots is how many keys, or buttons of a gamepad, an action can have.
const Slots = 2

// Action is something that a player does with a key, or with a gamepad's button.
type Action struct {
	Name   string // in the settings file
	Label  string
	Button components.Buttons
	Seat   int  // whose it is when two people play; one person has all the keys
	InDish bool // it belongs to the cell games, and not to the runner
	OnPad  bool
	Bound  []Binding
}

const steering = components.Left | components.Right | components.Up | components.Down

// Bindings is every action with what it is bound to.
type Bindings []Action

func usualBindings() Bindings {
	const (
		a, b   = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
		x, y   = ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop
		rb, rt = ebiten.StandardGamepadButtonFrontTopRight, ebiten.StandardGamepadButtonFrontBottomRight
	)
	return Bindings{
		{"jump", "Jump", components.Jump, 0, false, false, keys(ebiten.KeySpace, ebiten.KeyW)},
		{"flip", "Flip", components.Flip, 0, false, false, keys(ebiten.KeyArrowUp, ebiten.KeyF)},
		{"sprint", "Sprint", components.Sprint, 0, false, false, keys(ebiten.KeyArrowRight, ebiten.KeyD)},
		{"duck", "Slide", components.Duck, 0, false, false, keys(ebiten.KeyArrowDown, ebiten.KeyS)},
		{"one-up", "Player 1 up", components.Up, 0, true, false, keys(ebiten.KeyW)},
		{"one-left", "Player 1 left", components.Left, 0, true, false, keys(ebiten.KeyA)},
		{"one-down", "Player 1 down", components.Down, 0, true, false, keys(ebiten.KeyS)},
		{"one-right", "Player 1 right", components.Right, 0, true, false, keys(ebiten.KeyD)},
		{"one-dash", "Player 1 dash", components.Dash, 0, true, false, keys(ebiten.KeySpace, ebiten.KeyShiftLeft)},
		{"two-up", "Player 2 up", components.Up, 1, true, false, keys(ebiten.KeyArrowUp)},
		{"two-left", "Player 2 left", components.Left, 1, true, false, keys(ebiten.KeyArrowLeft)},
		{"two-down", "Player 2 down", components.Down, 1, true, false, keys(ebiten.KeyArrowDown)},
		{"two-right", "Player 2 right", components.Right, 1, true, false, keys(ebiten.KeyArrowRight)},
		{"two-dash", "Player 2 dash", components.Dash, 1, true, false, keys(ebiten.KeyEnter, ebiten.KeyShiftRight)},

		{"pad-jump", "Jump", components.Jump, 0, false, true, buttons(a)},
		{"pad-flip", "Flip", components.Flip, 0, false, true, buttons(x, y)},
		{"pad-sprint", "Sprint", components.Sprint, 0, false, true, buttons(rt, rb)},
		{"pad-duck", "Slide", components.Duck, 0, false, true, buttons(b)},
		{"pad-one-dash", "Player 1 dash", components.Dash, 0, true, true, buttons(a)},
		{"pad-two-dash", "Player 2 dash", components.Dash, 1, true, true, buttons(a)},
	}
}

// NewBindings returns the usual bindings, with those in a player's settings in their place.
// Unknown names are passed over, so only an empty list leaves an action with none.
func NewBindings(rebound map[string][]string) Bindings {
	b := usualBindings()
	for i, action := range b {
		names, listed := rebound[action.Name]
		var chosen []Binding
		for _, name := range names {
			if binding, known := parseBinding(name, action.OnPad); known && !binding.Reserved() && len(chosen) < Slots {
				chosen = append(chosen, binding)
			}
		}
		if len(chosen) > 0 || listed && len(names) == 0 {
			b[i].Bound = chosen
		}
	}
	for i, action := range b {
		if _, listed := rebound[action.Name]; !listed && action.InDish && !action.OnPad && action.Button == components.Dash {
			b[i].Bound = b.freeKeys(action)
		}
	}
	return b
}

// freeKeys returns those of an action's keys that do nothing else or, failing that, a spare one.
// Settings from before the dash may have its usual keys on other moves.
func (b Bindings) freeKeys(a Action) []Binding {
	taken := func(k Binding) bool {
		_, clashes := b.Clash(a, k)
		return clashes
	}
	if free := slices.DeleteFunc(slices.Clone(a.Bound), taken); len(free) > 0 {
		return free
	}
	spare := ebiten.KeyA
	for taken(Binding{Key: spare}) || spare == ebiten.KeyM || spare == ebiten.KeyP || spare == ebiten.KeyR { // those are shortcuts
		spare++
	}
	return keys(spare)
}

// Bind fills one of an action's slots, in the keys of a player's settings, or with no binding clears it.
// The other slot stays as they have it.
func Bind(rebound map[string][]string, action string, slot int, binding ...Binding) {
	b := NewBindings(rebound)
	bound := b[slices.IndexFunc(b, func(a Action) bool { return a.Name == action })].Bound
	bound = slices.Replace(bound, min(slot, len(bound)), min(slot+1, len(bound)), binding...)
	names := []string{}
	for _, each := range slices.Compact(bound) {
		names = append(names, each.String())
	}
	rebound[action] = names
}

// Reset gives the keyboard, or else the gamepads, their usual bindings again.
func Reset(rebound map[string][]string, onPad bool) {
	for _, action := range usualBindings() {
		if action.OnPad == onPad {
			delete(rebound, action.Name)
		}
	}
}

// Clash finds another action that a binding also does in the same games as a. Two people share a keyboard, but no pad.
func (b Bindings) Clash(a Action, binding Binding) (Action, bool) {
	for _, other := range b {
		rival := other.Name != a.Name && other.InDish == a.InDish && (!a.OnPad || other.Seat == a.Seat)
		if rival && slices.Contains(other.Bound, binding) {
			return other, true
		}
	}
	return Action{}, false
}

// Uses reports whether any of the actions has the key that bears label.
func (b Bindings) Uses(label string) bool {
	return slices.ContainsFunc(b, func(a Action) bool {
		return !a.OnPad && slices.ContainsFunc(a.Bound, func(k Binding) bool { return ui.KeyLabel(k.Key) == label })
	})
}
