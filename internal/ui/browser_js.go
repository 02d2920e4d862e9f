package ui

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// wheelNotches converts a browser's wheel, which counts pixels.
func wheelNotches() (x, y float64) {
	const pixelsPerNotch = 100
	x, y = ebiten.Wheel()
	return x / pixelsPerNotch, y / pixelsPerNotch
}

// pageInput is the hidden element through which Ebitengine hears typing.
func pageInput() js.Value {
	return js.Global().Get("document").Call("getElementById", "ebitengine-textinput")
}

// resetPageInput gives that element the keys, which Ebitengine would do only after the first of them,
// and empties it, or the last field's text would be typed into the next.
func resetPageInput() {
	pageInput().Set("value", "")
	pageInput().Call("focus")
}

// finishPageComposition has the browser commit what is being composed, or the next key would be spent on dropping it.
func finishPageComposition() {
	pageInput().Call("blur")
	pageInput().Call("focus")
}

// connectClipboard answers the browser's own copy and cut, which need no permission. Its paste arrives as typing.
func (b *textBox) connectClipboard() {
	give := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if _, selected, _ := b.line.Parts(); selected != "" {
			args[0].Get("clipboardData").Call("setData", "text/plain", selected)
			args[0].Call("preventDefault")
		}
		return nil
	})
	pageInput().Call("addEventListener", "copy", give)
	pageInput().Call("addEventListener", "cut", give)
}

func readClipboard() (string, error) { return "", nil }
func writeClipboard(string) error    { return nil }

// typeByTouch takes the place of the text box after a touch, and reports whether it did.
// A phone raises its keyboard only within the tap itself, so a tapped field asks through the browser's own prompt.
func (u *UI) typeByTouch(f Field, tapped bool) bool {
	if u.pointer.touch && tapped {
		if typed := js.Global().Call("prompt", f.Name, f.Text); !typed.IsNull() && typed.String() != f.Text {
			u.succeeded(f.Commit(typed.String()))
		}
	}
	return u.pointer.touch
}
