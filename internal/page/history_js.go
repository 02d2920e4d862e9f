package page

import "syscall/js"

// Back reports a press of the browser's Back since the previous frame. Unless the program
// says that it has a screen to go back to, Back leaves the page. The other half is history.js.
func (Page) Back(possible bool) (pressed bool) {
	return js.Global().Get("backButton").Call("poll", possible).Bool()
}
