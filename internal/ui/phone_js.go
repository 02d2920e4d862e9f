package ui

import "syscall/js"

// typeByTouch takes the place of the text box after a touch, and reports whether it did.
// A canvas cannot raise a phone's keyboard, so a tapped field asks through the browser's own prompt.
func (u *UI) typeByTouch(f Field, tapped bool) bool {
	if !u.pointer.touch {
		return false
	}
	if u.box.wanted = ""; !tapped {
		return true
	}
	if typed := js.Global().Call("prompt", f.Name, f.Text); !typed.IsNull() && typed.String() != f.Text {
		if err := f.Commit(typed.String()); err != nil {
			u.Warn(err.Error())
		}
	}
	return true
}
