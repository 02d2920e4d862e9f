package app

import (
	"tunecade/internal/files/link"
	"tunecade/internal/games"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

const editLabel = "Edit this level"

// edit ends the program, so that the editor's page can take its place and open a level, which may be zero.
func (a *App) edit(u *ui.UI, l shelved) {
	a.toEdit = l
	a.quit(u)
}

// EditorLink is the fragment of the editor's page, for a program that has ended in order to go there.
func (a *App) EditorLink() string {
	l := a.toEdit
	if l.level == nil {
		return ""
	}
	edit := link.Edit{Level: l.Ref()}
	stored, err := findLevel(a.services.Store, l.Ref())
	if err != nil || stored.checksum != l.checksum { // it came in a link or a replay
		edit = link.Edit{Level: l.title(), Text: string(games.Levels.TOML(l.level))}
	}
	in, _ := a.library.placeOf(l)
	_, fixed := a.library.presetOf(in)
	if preset := a.values.Entry(); !fixed && preset.Name != tuning.DefaultName {
		edit.Preset = preset.Ref()
	}
	return edit.Fragment()
}

// editable reports whether the level in play can be taken to the editor.
func (s sharing) editable() bool { return s.page != nil && s.choice.level.level != nil }

func (s sharing) editButton(u *ui.UI, r ui.Rect, left bool) {
	if u.Button(r, ui.Button{Label: editLabel, Left: left}) {
		s.edit(u, s.choice.level)
	}
}

// takeInShelves shows what another tab has saved, renamed or deleted.
func (a *App) takeInShelves() {
	switch m := a.levelMap; {
	case m != nil:
		a.openMap(m.current().campaign, m.road.selected)
	case a.game == nil && a.menu.setup != nil:
		a.menu.reread()
	}
}
