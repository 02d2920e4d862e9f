package disk

import "syscall/js"

// Composed joins each letter and its accent into one character. The browser has the tables, so the download need not.
func Composed(name string) string {
	return js.Global().Get("String").New(name).Call("normalize").String()
}
