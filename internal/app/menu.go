package app

import (
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/stage"
	"tunecade/internal/store"
	"tunecade/internal/ui"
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
	setup    *setup // nil at the list of games
	backdrop *stage.Stage
	overFor  float64       // seconds since the bot's run ended
	read     []store.Board // those whose records have been read on this visit
}

func (a *App) menuFrame(u *ui.UI) {
	screen := u.Screen()
	side := screen.CutLeft(columnWidth + 2*menuMargin)
	a.showBackdrop(u, screen)
	u.Fill(side, 0, ui.Backdrop)
	u.Gradient(screen.CutLeft(28), ui.Backdrop.Alpha(0.6), ui.Backdrop.Alpha(0))
	if a.preset.Dirty() {
		screen = screen.Inset(menuMargin)
		stage.Caption(u, screen.CutBottom(30), "Unsaved edits to "+a.preset.Entry().Name+" are in force", ui.Style{Colour: ui.Accent})
	}
	column := side.Centred(columnWidth, max(setupHeight, min(listFrame+gameHeight*float64(len(games.Catalogue)), side.H-menuMargin)))
	u.Navigable(func() {
		if a.menu.setup != nil {
			a.setupPage(u, column)
		} else {
			a.gameList(u, column)
		}
	})
}

// showBackdrop covers r with a bot playing what the menu has chosen.
func (a *App) showBackdrop(u *ui.UI, r ui.Rect) {
	const linger, longest = 1.5, 120 // seconds
	m := &a.menu
	spec := games.Spec{Game: a.choice.game, Seed: a.choice.nextSeed(), Tuning: a.preset.Tuning()}
	if m.setup != nil {
		spec.Level = a.choice.level.level
	}
	if s := m.backdrop; s == nil || s.Spec.Game != spec.Game || s.Spec.Level != spec.Level || s.Spec.Tuning != spec.Tuning ||
		m.overFor > linger || s.World().Run.Clock > longest {
		m.backdrop, m.overFor = stage.New(a.rig, spec), 0
		m.backdrop.Scenery, m.backdrop.Bots = true, [components.Seats]string{backdropBot, backdropBot}
	}
	if m.backdrop.World().Over() {
		m.overFor += u.Elapsed()
	}
	m.backdrop.Frame(u, r)
}

func (a *App) gameList(u *ui.UI, column ui.Rect) {
	title := ui.Style{Size: 72, Weight: ui.Display, Colour: ui.Accent}
	name := column.CutTop(82)
	u.Text(name.CutLeft(u.TextWidth("Tune", title)), "Tune", title)
	title.Colour = ui.Ink
	u.Text(name, "cade", title)
	u.Text(column.CutTop(24), "Arcade games that you can tune as you play", labelStyle)
	column.CutTop(20)

	footer := column.CutBottom(menuRow)
	u.List(column.Pad(-4, 0), "Games", len(games.Catalogue), gameHeight, func(i int, r ui.Rect) { a.gameButton(u, r.Inset(4), games.Catalogue[i]) })

	row, buttons := cutRow(&footer), 3
	if a.page != nil { // a page cannot close itself
		buttons = 2
	}
	if u.Button(row.Column(0, buttons, ui.Gap), ui.Button{Label: "Replays"}) {
		a.showReplays(u)
	}
	if u.Button(row.Column(1, buttons, ui.Gap), ui.Button{Label: "Settings"}) {
		a.showSettings(u)
	}
	if buttons > 2 && u.Button(row.Column(2, buttons, ui.Gap), ui.Button{Label: "Quit"}) {
		a.quit(u)
	}
}

func (a *App) gameButton(u *ui.UI, r ui.Rect, game *games.Game) {
	pressed := u.Button(r, ui.Button{Name: game.Title})
	if (pressed || u.Focused() == game.Title) && a.choice.game != game {
		a.choice.game, a.choice.level = game, shelved{}
	}
	if pressed {
		a.menu.setup = a.newSetup()
	}
	title := ui.Style{Size: 19, Weight: ui.Bold}
	if a.choice.game == game {
		title.Colour = ui.Accent
	}
	r = r.Pad(16, 10)
	top := r.CutTop(26)
	u.Text(top, game.Title, title)
	if best := bestLine(game, a.best(game, shelved{})); best != "" {
		u.Text(top, best, ui.Style{Colour: ui.Good, Align: ui.Right})
	}
	u.Text(r, game.Tagline, ui.Style{Colour: ui.Muted})
}
