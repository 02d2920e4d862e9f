package input

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
)

func TestEveryTapCountsOnce(t *testing.T) {
	// Frames: v the button goes down, = it stays down, . it is up. | is a tick, and ! a menu taking the press.
	for story, want := range map[string]string{
		"v.|..|":     "10",
		"v=|=|.|":    "110",
		"v.v.|.|":    "10",
		"v|.v|=|=|":  "1011",
		"v.|v.|.|.|": "1010",
		"v!=|=|.v|":  "001",
	} {
		var l latch
		got := ""
		for _, step := range story {
			switch step {
			case 'v':
				l.see(components.Jump, components.Jump)
			case '=':
				l.see(components.Jump, 0)
			case '.':
				l.see(0, 0)
			case '!':
				l.ignore(components.Jump)
			case '|':
				got += map[bool]string{false: "0", true: "1"}[l.take().Has(components.Jump)]
			}
		}
		if got != want {
			t.Errorf("%s: ticks saw %s, want %s", story, got, want)
		}
	}
}

func TestUsualKeysDoNotClash(t *testing.T) {
	b := NewBindings(nil)
	for _, a := range b {
		for _, k := range a.Bound {
			if other, clash := b.Clash(a, k); clash {
				t.Errorf("%v is both %s and %s", k, a.Name, other.Name)
			}
		}
	}
}

func TestOnlyAnEmptyListLeavesAnActionUnbound(t *testing.T) {
	usual := NewBindings(nil)
	rebound := map[string][]string{"jump": {"NoSuchKey", "Escape"}, "fly": {"K"}, "pad-jump": {"Start", "↑", "Space"}, "one-dash": nil}
	Bind(rebound, "flip", 0, Binding{Key: ebiten.KeyJ})
	Bind(rebound, "sprint", 0)
	Bind(rebound, "pad-duck", 1, buttons(ebiten.StandardGamepadButtonFrontTopLeft)...)
	Bind(rebound, "pad-two-dash", 0)
	Bind(rebound, "pad-two-dash", 1)
	changed := map[string]string{"flip": "[J F]", "sprint": "[D]", "one-dash": "[]", "pad-duck": "[B LB]", "pad-two-dash": "[]"}
	for i, a := range NewBindings(rebound) {
		if got, want := fmt.Sprint(a.Bound), cmp.Or(changed[a.Name], fmt.Sprint(usual[i].Bound)); got != want {
			t.Errorf("%s is %s, want %s", a.Name, got, want)
		}
	}
}

func TestSignsNameWhatStillWorks(t *testing.T) {
	rebound := map[string][]string{"jump": {}, "two-up": {}, "one-dash": {}, "pad-sprint": {}, "pad-one-dash": {"RT"}}
	onKeys, onPad := Devices{}, Devices{pads: []pad{{}}}
	for _, c := range []struct {
		d          Devices
		word, want string
	}{
		{onKeys, "jump", "[Not set]"},
		{onKeys, "move", "[W ← ↓ →]"},
		{onKeys, "dash", "[Enter]"},
		{onPad, "sprint", "[Stick]"},
		{onPad, "dash", "[Button 8]"}, // a pad that is not there has no standard layout
		{Devices{touching: true}, "jump", "[Jump]"},
		{Devices{people: 2}, "dash", "[Not set Enter]"},
	} {
		c.d.Bindings = NewBindings(rebound)
		if got := fmt.Sprint(c.d.KeysOf(c.word)); got != c.want {
			t.Errorf("{%s} is %s, want %s", c.word, got, c.want)
		}
	}
}

func TestAHintNamesOnlyWhatWorks(t *testing.T) {
	inPlay := func(names ...string) Devices {
		return Devices{inPlay: NewBindings(map[string][]string{"jump": names})}
	}
	for want, d := range map[string]Devices{
		"Esc,R,M":     inPlay("J"),
		"Esc,F2,F4":   inPlay("R", "M"),
		"Esc,,M":      inPlay("R", "F2"),
		",,":          {touching: true},
		"Button 10,,": {pads: []pad{{}}},
	} {
		if got := d.Hint(Pause) + "," + d.Hint(Restart) + "," + d.Hint(Mute); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheDashGivesWayToKeysThatAreAlreadyBound(t *testing.T) {
	for want, rebound := range map[string]map[string][]string{
		"Space": {"jump": {"J"}, "flip": {"Space"}},
		"Shift": {"one-up": {"Space"}},
		"C":     {"one-up": {"Space", "ShiftLeft"}, "two-up": {"Enter", "ShiftRight"}, "one-down": {"B"}},
		"K":     {"one-dash": {"K"}},
	} {
		d := Devices{Bindings: NewBindings(rebound)}
		if got := d.KeysOf("dash"); !slices.Equal(got, []string{want}) {
			t.Errorf("with %v the dash is %v, want %s", rebound, got, want)
		}
		for _, a := range d.Bindings {
			if other, clash := d.Bindings.Clash(a, a.Bound[0]); clash && a.InDish {
				t.Errorf("with %v, %s clashes with %s", rebound, a.Name, other.Name)
			}
		}
	}
}
