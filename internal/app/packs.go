package app

import (
	"tunecade/internal/pack"
	"tunecade/internal/ui"
)

// addPack puts a pack among the user's own and shows its map. One with no title gets a name like the given one.
func (a *App) addPack(u *ui.UI, like string, p *pack.Pack) {
	_, err := a.services.Store.AddPack(like, p)
	a.services.Report(err)
	a.toMenu(u)
}
