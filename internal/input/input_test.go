package input

import (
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
		for _, k := range a.Keys {
			if other, clash := b.Clash(a, k); clash {
				t.Errorf("%v is both %s and %s", k, a.Name, other.Name)
			}
		}
	}
}

func TestSettingsCannotLeaveAnActionWithoutAKey(t *testing.T) {
	usual := NewBindings(nil)
	rebound := map[string][]string{"jump": {"NoSuchKey", "Escape"}, "fly": {"K"}}
	Bind(rebound, "flip", 0, ebiten.KeyJ)
	b := NewBindings(rebound)
	if !slices.Equal(b[0].Keys, usual[0].Keys) || !slices.Equal(b[1].Keys, []ebiten.Key{ebiten.KeyJ, ebiten.KeyF}) {
		t.Errorf("jump is %v and flip is %v", b[0].Keys, b[1].Keys)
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
			if other, clash := d.Bindings.Clash(a, a.Keys[0]); clash && a.InDish {
				t.Errorf("with %v, %s clashes with %s", rebound, a.Name, other.Name)
			}
		}
	}
}
