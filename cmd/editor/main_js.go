// Editor makes, tunes and plays Tunecade's levels in a web page.
package main

import (
	"errors"

	"tunecade/assets"
	"tunecade/internal/editor"
	"tunecade/internal/files/store"
	"tunecade/internal/page"
	"tunecade/internal/ui"
)

// A page cannot close itself, so leaving the editor leads to the game.
func main() {
	p := page.Open(editor.LargestFile)
	if err := run(p); err != nil {
		p.Fail(err)
		return
	}
	p.OpenGame("")
	select {} // or the page would say that the program has stopped
}

func run(p page.Page) error {
	files := store.Open()
	files.ShelveStrays()
	e, err := editor.New(files, "")
	if err != nil {
		return err
	}
	err = ui.Run(ui.Window{Title: "Tunecade editor", Icon: assets.Icon}, e.In(p).Frame)
	return errors.Join(err, e.Close())
}
