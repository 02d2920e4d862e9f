package sound

import "syscall/js"

// hasWorklet reports whether the page has AudioWorklet, which one served over plain HTTP lacks.
func hasWorklet() bool { return js.Global().Get("AudioWorklet").Truthy() }

func hushALSA() {}
