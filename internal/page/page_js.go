package page

import (
	"encoding/base64"
	"syscall/js"
)

// Page is the web page around the program.
type Page struct{}

// script is the page's half.
func script() js.Value { return js.Global().Get("tunecade") }

// Open tells the page the size in bytes of the largest file that the program opens.
func Open(largestFile int) Page {
	script().Set("largestFile", largestFile)
	return Page{}
}

// Pack returns the zip that the site was built to open straight into, or nil.
func (Page) Pack() []byte {
	element := js.Global().Get("document").Call("getElementById", "pack")
	if element.IsNull() {
		return nil
	}
	zipped, _ := base64.RawURLEncoding.DecodeString(element.Get("value").String()) // its reader says if it is damaged
	return zipped
}

// Poll returns what has happened since the previous frame. While there is unsaved work, the page asks before it goes.
func (Page) Poll(unsaved bool) []Event {
	list := script().Call("poll", unsaved)
	events := make([]Event, list.Length())
	for i := range events {
		e := list.Index(i)
		data := make([]byte, e.Get("data").Length())
		js.CopyBytesToGo(data, e.Get("data"))
		events[i] = Event{
			Link: e.Get("link").String(), File: e.Get("file").String(), Data: data, Notice: e.Get("notice").String(), Shelved: e.Get("shelved").Bool(),
		}
	}
	return events
}

// Listen has the page call hidden when it goes out of sight, and closing when it is left or reloaded.
// They are called at once, since no frame may follow.
func (Page) Listen(hidden, closing func()) {
	script().Call("listen", callback(hidden), callback(closing))
}

// callback lasts as long as the page.
func callback(f func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
}

// SetLink puts a fragment, which may be empty, in the address bar.
func (Page) SetLink(fragment string) { script().Call("setLink", fragment) }

// OpenGame leaves for the game's page, at a fragment that may be empty. It asks nothing, and never returns.
func (Page) OpenGame(fragment string) { leave("openGame", fragment) }

// OpenEditor is [Page.OpenGame] for the editor's page.
func (Page) OpenEditor(fragment string) { leave("openEditor", fragment) }

func leave(way, fragment string) {
	script().Call(way, fragment)
	select {} // if the program ended, the page would say that it had failed
}

// CopyLink puts the game's address with a fragment on the clipboard. A notice says how that went.
func (Page) CopyLink(fragment string) { script().Call("copyLink", fragment) }

// Copy copies any other text.
func (Page) Copy(text string) { script().Call("copy", text, "Copied") }

// ChooseFile asks the user for a file, which then comes as an event.
func (Page) ChooseFile() { script().Call("chooseFile") }

// Download hands the user a file.
func (Page) Download(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	script().Call("download", name, bytes)
}

// Fail covers the page with the reason why the program cannot go on.
func (Page) Fail(err error) { script().Call("fail", err.Error()) }
