package page

import (
	"syscall/js"

	"tunecade/internal/app"
)

// Page implements [app.Page].
type Page struct{ host js.Value }

// Open finds the page's script.
func Open() Page {
	p := Page{js.Global().Get("tunecade")}
	p.host.Set("largestFile", app.LargestFile)
	return p
}

// Poll implements [app.Page].
func (p Page) Poll(unsaved bool) []app.PageEvent {
	list := p.host.Call("poll", unsaved)
	events := make([]app.PageEvent, list.Length())
	for i := range events {
		e := list.Index(i)
		data := make([]byte, e.Get("data").Length())
		js.CopyBytesToGo(data, e.Get("data"))
		events[i] = app.PageEvent{Link: e.Get("link").String(), File: e.Get("file").String(), Data: data, Notice: e.Get("notice").String()}
	}
	return events
}

// Listen implements [app.Page].
func (p Page) Listen(hidden, closing func()) {
	p.host.Call("listen", callback(hidden), callback(closing))
}

// callback lasts as long as the page.
func callback(f func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
}

// SetLink implements [app.Page].
func (p Page) SetLink(fragment string) { p.host.Call("setLink", fragment) }

// CopyLink implements [app.Page].
func (p Page) CopyLink(fragment string) { p.host.Call("copyLink", fragment) }

// ChooseFile implements [app.Page].
func (p Page) ChooseFile() { p.host.Call("chooseFile") }

// Download implements [app.Page].
func (p Page) Download(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	p.host.Call("download", name, bytes)
}

// Fail covers the page with the reason why the program cannot go on.
func (p Page) Fail(err error) { p.host.Call("fail", err.Error()) }
