// Editor makes, tunes and plays Tunecade's levels in a web page.
package main

import (
	"tunecade/internal/editor"
	"tunecade/internal/files/store"
	"tunecade/internal/page"
	"tunecade/internal/ui"
)

// A page cannot close itself, so leaving the editor leads to the game.
func main() {
	if page.InWorker() {
		page.PlayOrders()
	}
	p := page.Open(editor.LargestFile)
	files := store.Open()
	files.ShelveStrays()
	e, err := editor.New(files, "")
	if err == nil {
		err = ui.Run(ui.Window{Title: "Tunecade editor"}, page.WithWorkers(e.In(p).Frame))
	}
	if err != nil {
		p.Fail(err)
		return
	}
	_ = e.Close() // what a browser refuses to store has had its notice
	p.OpenGame("")
}
