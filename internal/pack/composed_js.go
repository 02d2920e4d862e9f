package pack

import "syscall/js"

// composed joins each letter and its accent into one character. The browser has the tables, so the download need not.
func composed(name string) string {
	return js.Global().Get("String").New(name).Call("normalize").String()
}
