package app

import (
	"fmt"

	web "tunecade/internal/page"
	"tunecade/internal/ui"
)

// Page is what the game uses of the web page around it. Package page describes the methods.
type Page interface {
	Poll(unsaved bool) []web.Event
	Listen(hidden, closing func())
	Back(possible bool) (pressed bool)
	SetLink(fragment string)
	CopyLink(fragment string)
	Download(name string, data []byte)
	ChooseFile()
}

func (a *App) pageFrame(u *ui.UI) {
	for _, event := range a.page.Poll(a.values.Dirty() || a.valuesInPlay().Dirty()) {
		switch {
		case event.Link != "":
			a.follow(u, event.Link)
		case event.File != "":
			if err := a.openFile(u, event.File, "", event.Data); err != nil {
				u.Warn(fmt.Sprintf("%s: %v", event.File, err))
			}
		case event.Notice != "":
			u.Notify(event.Notice)
		case event.Shelved:
			a.takeInShelves()
		}
	}
	if a.page.Back(a.canGoBack(u)) {
		a.goBack(u)
	}
	a.dropStaleLink()
	if a.game != nil {
		a.tuner.Actions = a.game.share.items(u)
	}
}

// pageHidden pauses, since a hidden page does not see the loss of focus. A phone may end it with no further word.
func (a *App) pageHidden() {
	a.rescueDrafts()
	if a.game != nil && !a.game.session.World().Over() {
		a.game.session.Pause()
		a.game.race.keepRecord()
	}
}

func (a *App) pageClosing() {
	a.rescueDrafts()
	a.keepRun()
}

func (a *App) rescueDrafts() {
	a.values.Rescue()
	a.valuesInPlay().Rescue()
}
