// Paged is the game with a page around it that does nothing, so that a window has the buttons that a browser has. Its argument is a link.
package main

import (
	"log"
	"os"

	"tunecade/internal/app"
	"tunecade/internal/files/store"
	"tunecade/internal/page"
	"tunecade/internal/ui"
)

// still has only what is called without a press of one of those buttons.
type still struct{ app.Page }

func (still) Poll(bool) []page.Event { return nil }
func (still) Listen(_, _ func())     {}
func (still) SetLink(string)         {}
func (still) Back(bool) bool         { return false }

func main() {
	a, err := app.New(store.Open(), app.Options{Page: still{}, Link: os.Args[1], Mute: true})
	if err == nil {
		err = ui.Run(ui.Window{Grow: true}, a.Frame)
	}
	if err != nil {
		log.Fatal(err)
	}
}
