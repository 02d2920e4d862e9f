package ui

import (
	"sync"
	"syscall/js"
)

// Handheld reports whether a finger is the device's main pointer, as on a phone or a tablet.
var Handheld = sync.OnceValue(func() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
})
