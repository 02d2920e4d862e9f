package disk

import (
	"syscall/js"
	"unicode/utf8"
)

// Composed joins each letter and its accent into one character. The browser has the tables, so the download need not.
func Composed(name string) string {
	if utf8.RuneCountInString(name) == len(name) { // ASCII, which is not worth a call to the browser
		return name
	}
	return js.Global().Get("String").New(name).Call("normalize").String()
}
