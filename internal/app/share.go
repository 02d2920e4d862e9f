package app

import (
	"fmt"

	"tunecade/internal/files/link"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// sharing is the ways out of a web page and into it, during a game or a replay. What goes out has the values in force.
type sharing struct {
	page     Page // nil on the desktop, where none of this is offered
	services *viewport.Services
	session  *session.Session
	choice   *choice
	edit     func(*ui.UI, shelved)
}

func (s sharing) items(u *ui.UI) []ui.Item {
	items := []ui.Item{
		{Label: "Copy link", Do: func() { s.copyLink(u) }},
		{Label: "Download preset", Do: s.downloadPreset},
		{Label: "Download replay", Do: s.downloadReplay},
		{Label: "Open a file…", Do: s.page.ChooseFile},
	}
	if s.editable() {
		items = append(items, ui.Item{Label: editLabel, Do: func() { s.edit(u, s.choice.level) }})
	}
	return items
}

// buttons is how many a menu needs room for.
func (s sharing) buttons() int {
	if s.page == nil {
		return 0
	}
	return 1
}

func (s sharing) button(u *ui.UI, r ui.Rect, left bool) {
	if u.Button(r, ui.Button{Label: "Share", Left: left}) {
		u.Menu(r, s.items(u)...)
	}
}

// copyLink shares the start of the run.
func (s sharing) copyLink(u *ui.UI) {
	l := link.Link{Spec: s.session.Spec(), Opponent: s.session.Seats()[1]}
	if entry := s.session.Values().Entry(); entry.Builtin() && entry.Stamp == "" {
		l.Preset = entry.Name
	}
	if s.choice.level.Builtin() {
		l.Level = s.choice.level.Name
	}
	fragment, err := l.Fragment()
	if err != nil {
		u.Warn(fmt.Sprintf("This game is too large to share: %v. Download the replay instead.", err))
		return
	}
	s.page.CopyLink(fragment)
}

func (s sharing) downloadPreset() {
	values := s.session.Values()
	name := values.Entry().Name
	if values.Entry().Builtin() {
		name = values.SuggestName()
	}
	s.page.Download(name+".toml", values.Text(values.Bare()))
}

func (s sharing) downloadReplay() {
	rec := s.session.Run().Recording()
	data, err := rec.Encode()
	if err != nil {
		s.services.Report(err)
		return
	}
	s.page.Download(fmt.Sprintf("%s-%d%s", rec.Spec.Game.ID, rec.Spec.Seed, replay.Suffix), data)
}
