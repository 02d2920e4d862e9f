package app

import (
	"fmt"

	"tunecade/internal/ui"
)

// Page is the web page around the program.
type Page interface {
	// Poll returns what has happened since the previous frame. While there is unsaved work, the page asks before it goes.
	Poll(unsaved bool) []PageEvent
	// Listen has the page call hidden when it goes out of sight, and closing when it is left or reloaded.
	// They are called at once, since no frame may follow.
	Listen(hidden, closing func())
	// SetLink puts a fragment, which may be empty, in the address bar.
	SetLink(fragment string)
	// CopyLink puts the page's address with a fragment on the clipboard. A notice says how that went.
	CopyLink(fragment string)
	// Download hands the user a file.
	Download(name string, data []byte)
	// ChooseFile asks the user for a file, which then comes as an event.
	ChooseFile()
}

// PageEvent is a link to follow, a file to open or a notice to show.
type PageEvent struct {
	Link   string // a URL's fragment
	File   string // its name
	Data   []byte // its contents, up to a byte past [LargestFile]
	Notice string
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
		}
	}
	a.dropStaleLink()
	if a.game != nil {
		a.tuner.Actions = a.game.share.items(u)
	}
}

// pageHidden pauses, since a hidden page does not see the loss of focus. A phone may end it with no further word.
func (a *App) pageHidden() {
	if a.game != nil && !a.game.session.World().Over() {
		a.game.session.Pause()
		a.game.race.keepRecord()
	}
}
