// Play runs the games in a web page.
package main

import (
	"tunecade/internal/app"
	"tunecade/internal/files/store"
	"tunecade/internal/page"
	"tunecade/internal/ui"
)

// In a browser a link takes the place of the flags, and the only way out leads to the editor.
func main() {
	if page.InWorker() {
		page.PlayOrders()
	}
	p := page.Open(app.LargestFile)
	files := store.Open()
	files.ShelveStrays()
	a, err := app.New(files, app.Options{Page: p, Site: p.Pack()})
	if err == nil {
		err = ui.Run(ui.Window{Title: "Tunecade", Grow: true}, page.WithWorkers(a.Frame))
	}
	if err != nil {
		p.Fail(err)
		return
	}
	_ = a.Close() // what a browser refuses to store has had its notice
	p.OpenEditor(a.EditorLink())
}
