package app

import (
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

const (
	columnWidth = 404.0
	menuMargin  = 28.0
	setupHeight = 490.0
	gameHeight  = 76.0  // of a line in the list of games
	listFrame   = 186.0 // the height above and below that list
	backdropBot = "expert"
)

// menu is the front of the program: the list of games, or one game's set-up, beside a bot at play.
type menu struct {
	services *viewport.Services
	nav      navigator
	page     Page // nil on the desktop
	values   *session.Values
	choice   *choice
	records  *records

	setup    *setup // nil at the list of games
	backdrop *viewport.Viewport
	read     []store.Category // those whose records have been read on this visit
}

// best is the record that a run begun from the menu would compete for. Each is read once a visit.
func (m *menu) best(game *games.Game, level shelved) store.Score {
	category := categoryOf(game, m.values.Entry(), m.values.Saved(), level)
	if m.services.Settings.Speed < 1 {
		category = assisted(category)
	}
	if !slices.Contains(m.read, category) {
		m.read = append(m.read, category)
		return m.records.read(category)
	}
	return m.records.scores.Best(category)
}

func (m *menu) frame(u *ui.UI) {
	screen := u.Screen()
	side := screen.CutLeft(columnWidth + 2*menuMargin)
	m.showBackdrop(u, screen)
	u.Fill(side, 0, ui.Backdrop)
	u.Gradient(screen.CutLeft(28), ui.Backdrop.Alpha(0.6), ui.Backdrop.Alpha(0))
	if m.values.Dirty() {
		screen = screen.Inset(menuMargin)
		viewport.Caption(u, screen.CutBottom(30), "Unsaved edits to "+m.values.Entry().Name+" are in force", ui.Style{Colour: ui.Accent})
	}
	column := side.Centred(columnWidth, max(setupHeight, min(listFrame+gameHeight*float64(len(games.Catalogue)), side.H-menuMargin)))
	u.Navigable(func() {
		if m.setup != nil {
			m.setupPage(u, column)
		} else {
			m.gameList(u, column)
		}
	})
}

// showBackdrop covers r with a bot playing what the menu has chosen.
func (m *menu) showBackdrop(u *ui.UI, r ui.Rect) {
	spec := games.Spec{Game: m.choice.game, Tuning: m.values.InForce()}
	if m.setup != nil {
		spec.Level = m.choice.level.level
	}
	if m.backdrop == nil || stale(m.backdrop.Session, spec) {
		spec.Seed = m.choice.nextSeed()
		m.backdrop = viewport.New(m.services, session.New(m.values, spec, games.Seats{backdropBot, backdropBot}))
		m.backdrop.Scenery = true
	}
	m.backdrop.Frame(u, r)
}

// stale reports whether a backdrop has gone on for long enough, or differs in more than its seed from what is wanted.
func stale(backdrop *session.Session, wanted games.Spec) bool {
	const linger, longest = 1.5, 120 // seconds
	began := backdrop.Run().Spec()
	wanted.Seed = began.Seed
	return began != wanted || backdrop.OverFor() > linger || backdrop.World().Run.Clock > longest
}

func (m *menu) gameList(u *ui.UI, column ui.Rect) {
	title := ui.Style{Size: 72, Weight: ui.Display, Colour: ui.Accent}
	name := column.CutTop(82)
	u.Text(name.CutLeft(u.TextWidth("Tune", title)), "Tune", title)
	title.Colour = ui.Ink
	u.Text(name, "cade", title)
	u.Text(column.CutTop(24), "Arcade games that you can tune as you play", labelStyle)
	column.CutTop(20)

	footer := column.CutBottom(menuRow)
	u.List(column.Pad(-4, 0), "Games", len(games.Catalogue), gameHeight, func(i int, r ui.Rect) { m.gameButton(u, r.Inset(4), games.Catalogue[i]) })

	row, buttons := cutRow(&footer), 3
	if m.page != nil { // a page cannot close itself
		buttons = 2
	}
	if u.Button(row.Column(0, buttons, ui.Gap), ui.Button{Label: "Replays"}) {
		m.showReplays(u)
	}
	if u.Button(row.Column(1, buttons, ui.Gap), ui.Button{Label: "Settings"}) {
		settings{m.services}.show(u)
	}
	if buttons > 2 && u.Button(row.Column(2, buttons, ui.Gap), ui.Button{Label: "Quit"}) {
		m.nav.quit(u)
	}
}

func (m *menu) gameButton(u *ui.UI, r ui.Rect, game *games.Game) {
	pressed := u.Button(r, ui.Button{Name: game.Title})
	if (pressed || u.Focused() == game.Title) && m.choice.game != game {
		m.choice.game, m.choice.level = game, shelved{}
	}
	if pressed {
		m.setup = m.newSetup()
	}
	title := ui.Style{Size: 19, Weight: ui.Bold}
	if m.choice.game == game {
		title.Colour = ui.Accent
	}
	r = r.Pad(16, 10)
	top := r.CutTop(26)
	u.Text(top, game.Title, title)
	if best := bestLine(game, m.best(game, shelved{})); best != "" {
		u.Text(top, best, ui.Style{Colour: ui.Good, Align: ui.Right})
	}
	u.Text(r, game.Tagline, ui.Style{Colour: ui.Muted})
}
