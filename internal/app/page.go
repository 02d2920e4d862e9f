package app

import (
	"fmt"

	"tunecade/internal/replay"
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
	a.tuner.panel.Actions = a.shareItems(u)
	for _, event := range a.page.Poll(a.preset.Dirty() || a.game != nil && a.game.preset.Dirty()) {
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
}

// pageHidden pauses, since a hidden page does not see the loss of focus. A phone may end it with no further word.
func (a *App) pageHidden() {
	if a.game != nil && !a.game.stage.World().Over() {
		a.game.stage.Paused = true
		a.keepRecord()
	}
}

func (a *App) pageClosing() {
	if a.game != nil {
		a.keepRun()
	}
}

// shareItems are the ways out of the page and into it, during a game or a replay.
func (a *App) shareItems(u *ui.UI) []ui.Item {
	return []ui.Item{
		{Label: "Copy link", Do: func() { a.copyLink(u) }},
		{Label: "Download preset", Do: func() { a.page.Download(a.presetFileName(), a.game.preset.Text()) }},
		{Label: "Download replay", Do: a.downloadReplay},
		{Label: "Open a file…", Do: a.page.ChooseFile},
	}
}

// shareButtons is how many buttons a menu needs room for.
func (a *App) shareButtons() int {
	if a.page == nil {
		return 0
	}
	return 1
}

func (a *App) shareButton(u *ui.UI, r ui.Rect, left bool) {
	if u.Button(r, ui.Button{Label: "Share", Left: left}) {
		u.Menu(r, a.shareItems(u)...)
	}
}

func (a *App) presetFileName() string {
	preset := a.game.preset
	if preset.Entry().Builtin() {
		return preset.SuggestName() + ".toml"
	}
	return preset.Entry().Name + ".toml"
}

func (a *App) downloadReplay() {
	rec := a.game.stage.Run().Recording()
	data, err := rec.Encode()
	if a.rig.Report(err); err == nil {
		a.page.Download(fmt.Sprintf("%s-%d%s", rec.Spec.Game.ID, rec.Spec.Seed, replay.Suffix), data)
	}
}
