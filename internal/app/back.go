package app

import "tunecade/internal/ui"

// canGoBack reports whether there is a screen above this one. If not, a browser's Back leaves the site.
func (a *App) canGoBack(u *ui.UI) bool {
	return u.DialogOpen() || a.game != nil || a.levelMap != nil || a.menu.setup != nil
}

// goBack answers a browser's Back. Unlike Esc, it goes on from a pause to the screen above.
func (a *App) goBack(u *ui.UI) {
	switch g := a.game; {
	case g == nil || u.DialogOpen():
		u.PressBack()
	case g.tuner.open:
		g.tuner.open = false
	case g.session.Watching():
		u.PressBack()
	case !g.session.Paused() && !g.session.World().Over():
		g.session.Pause()
	default:
		g.goUp(u)
	}
}

// goUp leaves for the level's place on the map, or else for the menu.
func (g *gameScreen) goUp(u *ui.UI) {
	if in, at := g.library.placeOf(g.choice.level); in != nil {
		g.toMap(u, in, at)
	} else {
		g.toMenu(u)
	}
}
