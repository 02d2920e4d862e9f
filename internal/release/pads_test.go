package main

import (
	"testing"

	"tunecade/components"
)

// plainPad has no standard layout, and its second axis rests at one end. The page has the focus until away is set.
const plainPad = `
window.pad = {id: "plain", index: 0, mapping: "", axes: [0, 1], buttons: Array.from({length: 12}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => window.plugged ? [pad] : [];
document.hasFocus = () => !window.away`

func TestAPadWithNoLayoutPlaysButNotWithoutTheFocus(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, flatCourse, plainPad)
	set := func(script string) {
		eval[bool](b, "%s; true", script)
		b.frames(3)
	}
	tap := func(button string) {
		set("pad.buttons[" + button + "].pressed = true")
		set("pad.buttons[" + button + "].pressed = false")
	}
	b.WaitFor("shared with you")
	set("window.plugged = true")
	b.Want("no standard layout")
	b.WantNo("Gamepad ready")
	if b.Focused() != "Play" {
		t.Fatalf("an axis at rest moved the focus to %q", b.Focused())
	}
	set("pad.axes[1] = 0")
	tap("5")
	b.Want("Gamepad ready for player 1", "Button 1")

	set("window.away = true; pad.axes[1] = 1")
	tap("0")
	tap("9")
	if !b.Sees("shared with you") || b.Focused() != "Play" {
		t.Fatalf("with no focus the pad worked the menu, to %q", b.Focused())
	}
	set("pad.axes[1] = 0; window.away = false")
	tap("0")
	set("pad.axes[0] = 1; pad.buttons[0].pressed = true")
	b.wantHeld(components.Sprint | components.Jump)
	tap("9")
	b.Want("Paused")
}
