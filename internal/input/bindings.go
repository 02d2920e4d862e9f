// Package input turns the keyboard, gamepads and fingers into the buttons that the simulation reads.
package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/ui"
)

// Slots is how many keys an action can have.
const Slots = 2

// Action is something that a player does with a key.
type Action struct {
	Name   string // in the settings file
	Label  string
	Button components.Buttons
	Seat   int          // whose it is when two people play; one person has them all
	InDish bool         // it belongs to the cell games, and not to the runner
	Keys   []ebiten.Key // by position
}

const steering = components.Left | components.Right | components.Up | components.Down

// Bindings is every action with its keys.
type Bindings []Action

// NewBindings returns the usual keys, with those in a player's settings in their place. Unknown names are passed over.
func NewBindings(rebound map[string][]string) Bindings {
	type keys = []ebiten.Key
	b := Bindings{
		{"jump", "Jump", components.Jump, 0, false, keys{ebiten.KeySpace, ebiten.KeyW}},
		{"flip", "Flip", components.Flip, 0, false, keys{ebiten.KeyArrowUp, ebiten.KeyF}},
		{"sprint", "Sprint", components.Sprint, 0, false, keys{ebiten.KeyArrowRight, ebiten.KeyD}},
		{"duck", "Slide, dive", components.Duck, 0, false, keys{ebiten.KeyArrowDown, ebiten.KeyS}},
		{"one-up", "Player 1 up", components.Up, 0, true, keys{ebiten.KeyW}},
		{"one-left", "Player 1 left", components.Left, 0, true, keys{ebiten.KeyA}},
		{"one-down", "Player 1 down", components.Down, 0, true, keys{ebiten.KeyS}},
		{"one-right", "Player 1 right", components.Right, 0, true, keys{ebiten.KeyD}},
		{"one-dash", "Player 1 dash", components.Dash, 0, true, keys{ebiten.KeySpace, ebiten.KeyShiftLeft}},
		{"two-up", "Player 2 up", components.Up, 1, true, keys{ebiten.KeyArrowUp}},
		{"two-left", "Player 2 left", components.Left, 1, true, keys{ebiten.KeyArrowLeft}},
		{"two-down", "Player 2 down", components.Down, 1, true, keys{ebiten.KeyArrowDown}},
		{"two-right", "Player 2 right", components.Right, 1, true, keys{ebiten.KeyArrowRight}},
		{"two-dash", "Player 2 dash", components.Dash, 1, true, keys{ebiten.KeyEnter, ebiten.KeyShiftRight}},
	}
	for i, action := range b {
		var chosen keys
		for _, name := range rebound[action.Name] {
			var k ebiten.Key
			if k.UnmarshalText([]byte(name)) == nil && !Reserved(k) && len(chosen) < Slots {
				chosen = append(chosen, k)
			}
		}
		if len(chosen) > 0 {
			b[i].Keys = chosen
		}
	}
	for i, action := range b {
		if action.InDish && !action.Button.Has(steering) && len(rebound[action.Name]) == 0 {
			b[i].Keys = b.freeKeys(action)
		}
	}
	return b
}

// freeKeys returns those of an action's keys that do nothing else or, failing that, a spare one.
// Settings from before the dash may have its usual keys on other moves.
func (b Bindings) freeKeys(a Action) []ebiten.Key {
	taken := func(k ebiten.Key) bool {
		_, clashes := b.Clash(a, k)
		return clashes
	}
	if free := slices.DeleteFunc(slices.Clone(a.Keys), taken); len(free) > 0 {
		return free
	}
	spare := ebiten.KeyA
	for taken(spare) || spare == ebiten.KeyM || spare == ebiten.KeyP || spare == ebiten.KeyR { // those are shortcuts
		spare++
	}
	return []ebiten.Key{spare}
}

// Reserved reports whether k belongs to the program, and so cannot be bound.
func Reserved(k ebiten.Key) bool {
	return k == ebiten.KeyEscape || k == ebiten.KeyF1 || k == ebiten.KeyF11
}

// Bind puts k in one of an action's slots, in the keys of a player's settings. The other slot stays as they have it.
func Bind(rebound map[string][]string, action string, slot int, k ebiten.Key) {
	b := NewBindings(rebound)
	keys := b[slices.IndexFunc(b, func(a Action) bool { return a.Name == action })].Keys
	if slot < len(keys) {
		keys[slot] = k
	} else {
		keys = append(keys, k)
	}
	var names []string
	for _, key := range slices.Compact(keys) {
		names = append(names, key.String())
	}
	rebound[action] = names
}

// Clash finds another action that k also does in the same games as a.
func (b Bindings) Clash(a Action, k ebiten.Key) (Action, bool) {
	for _, other := range b {
		if other.Name != a.Name && other.InDish == a.InDish && slices.Contains(other.Keys, k) {
			return other, true
		}
	}
	return Action{}, false
}

// Uses reports whether the key that bears label does anything in a game.
func (b Bindings) Uses(label string) bool {
	return slices.ContainsFunc(b, func(a Action) bool {
		return slices.ContainsFunc(a.Keys, func(k ebiten.Key) bool { return ui.KeyLabel(k) == label })
	})
}
