package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"tunecade/components"
)

// shortcut presses a letter with Ctrl. Chromium acts on the command, such as "paste", unless the page prevents it.
func (b *tab) shortcut(letter string, commands ...string) {
	b.t.Helper()
	const ctrl = 2
	b.hold("ControlLeft", func() {
		key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Code: "Key" + strings.ToUpper(letter), Key: letter, Modifiers: ctrl, Commands: commands}
		call(b, input.DispatchKeyEvent, key)
		b.frames(2)
		key.Type, key.Commands = input.DispatchKeyEventTypeKeyUp, nil
		call(b, input.DispatchKeyEvent, key)
	})
	b.frames(2)
}

// keys sends whole key presses, on which the browser acts as well as the program.
func (b *tab) keys(presses ...string) {
	b.t.Helper()
	for _, each := range presses {
		b.do(chromedp.KeyEvent(each))
		b.frames(2)
	}
}

func TestTypingInABrowser(t *testing.T) {
	t.Parallel()
	const (
		velocity        = "jump.velocity value"
		left, backspace = "\u0302", "\b" // as chromedp spells them
		unprevented     = `window.leaks = []; addEventListener("keydown", e => e.ctrlKey && !e.defaultPrevented && leaks.push(e.key))`
	)
	b := open(t, laptop, "#game=infinity-run&seed=42&jump.velocity=900&v=1", unprevented)
	b.click("Tune", "Inspect", velocity) // the forecast would slow the frames, until a notice went before it was read
	b.WantTyping(velocity, "900", "900")
	b.keys("8125", left, backspace)
	b.WantTyping(velocity, "815", "")
	b.shortcut("z", "undo")
	b.WantTyping(velocity, "8125", "")
	b.shortcut("y", "redo")
	b.shortcut("a", "selectAll")
	b.shortcut("x", "cut")
	b.WantTyping(velocity, "", "")
	b.shortcut("v", "paste")
	b.WantTyping(velocity, "815", "")
	b.keys("\t")
	b.WantText(velocity, "815")
	b.hold("ShiftLeft", func() { b.keys("\t") })
	b.WantTyping(velocity, "815", "815")
	b.shortcut("c", "copy")

	b.keys("820")
	b.shortcut("s")
	b.WantText(velocity, "820")
	b.Want("my-default.toml")
	b.hold("ShiftLeft", func() { b.shortcut("s") })
	suggested := b.Find("Save as").Text
	b.WantTyping("Save as", suggested, suggested)
	b.shortcut("s")
	b.WantTyping("Save as", suggested, suggested)
	b.shortcut("v", "paste")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ko", SelectionStart: 2, SelectionEnd: 2})
	b.frames(2)
	b.WantTyping("Save as", "815ko", "")
	b.screenshot("composition")
	call(b, input.InsertText, input.InsertTextParams{Text: "ко"})
	b.frames(2)
	b.WantTyping("Save as", "815ко", "")
	b.keys("\r")
	b.WaitFor("815ко.toml")
	if leaks := eval[string](b, "leaks.join('')"); leaks != "xvcv" {
		t.Errorf("the browser was left to act on Ctrl with %q", leaks)
	}

	b.click("Search")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "grav", SelectionStart: 4, SelectionEnd: 4})
	b.frames(2)
	b.click("Path") // leaves in the middle of a composition
	b.WantText("Search", "grav")
	b.enter("jump.gravity value", "2000")
	b.WantText("jump.gravity value", "2000")
	b.press("F1") // the game has the keys again
	b.WantNo("Search")
}

// A Mac tells a page of no key that comes up while Cmd is down.
func TestNoKeyStaysDownAfterCmd(t *testing.T) {
	t.Parallel()
	const cmd = 4
	b := open(t, laptop, emptyDish)
	down := func(code, key string, modifiers int64) {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Code: code, Key: key, Modifiers: modifiers})
		b.frames(3)
	}
	b.click("Play")
	down("ArrowRight", "ArrowRight", 0)
	b.wantHeld(components.Right)
	b.hold("MetaLeft", func() { down("ArrowDown", "ArrowDown", cmd) })
	b.frames(3)
	b.WantValue("buttons1", 0)

	b.press("F1")
	b.click("Inspect")
	b.enter("cell.thrust value", "777")
	b.hold("MetaLeft", func() { down("KeyS", "s", cmd) })
	b.WaitFor("my-default.toml")

	b.click("Search")
	down("MetaLeft", "Meta", cmd)
	eval[bool](b, "dispatchEvent(new Event('blur'))") // as Cmd+Tab does
	b.frames(3)
	b.keys("a")
	b.WantTyping("Search", "a", "")
}

func TestTypingOnAFullScreen(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "")
	b.click("Settings", "Fullscreen")
	b.Until("a full screen", func() bool { return b.Find("Fullscreen").Text == "on" })
	b.click("Back", "Infinity Run", "Seed", "Seed 1", "Type a seed")
	b.keys("1234")
	b.WantText("[text box]", "1234")
	b.keys("\r")
	b.WantText("Seed", "Seed 1234")
}
