package app

import (
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/tuning"
)

const (
	columnWidth = 404.0
	menuMargin  = 28.0
	setupHeight = 490.0
	gameHeight  = 81.0  // of a line in the list of games
	listFrame   = 186.0 // the height above and below that list
	wideFrom    = 700.0 // the least width that has room for the bot beside the menu
	backdropBot = "expert"
)

// menu is the front of the program: the list of games, or one game's set-up, beside a bot at play.
type menu struct {
	services *viewport.Services
	nav      navigator
	page     Page // nil on the desktop
	values   *session.Values
	choice   *choice
	company  *company
	records  *records
	library  *library

	setup    *setup // nil at the list of games
	backdrop *viewport.Viewport
	bests    map[contest]best // as read on this visit
}

// A contest is all that decides which record a run competes for.
type contest struct {
	game     *games.Game
	preset   store.Entry
	saved    *tuning.Tuning
	assisted bool
}

// best is a record as the menu shows it.
type best struct {
	store.Score
	about string // what it belongs to or, if there is none, the best under another preset or speed
}

// best is the record that generated play would compete for. Each is read once a visit.
func (m *menu) best(game *games.Game) best {
	saved, _ := m.values.Own()
	c := contest{game, m.values.Entry(), saved, m.services.Settings.Speed < 1}
	if b, ok := m.bests[c]; ok {
		return b
	}
	category := categoryOf(game, presetKey(m.services.Store, c.preset, c.saved), shelved{})
	if c.assisted {
		category = assisted(category)
	}
	b := best{Score: m.records.read(category)}
	b.about = conditions(c.preset.Name, b.Score)
	if !b.Counts() {
		b.about = m.records.elsewhere(game, category)
	}
	m.bests[c] = b
	return b
}

func (m *menu) frame(u *ui.UI) {
	screen := u.Screen()
	height := max(setupHeight, listFrame+gameHeight*float64(len(games.Catalogue)))
	var column ui.Rect
	if screen.W >= wideFrom && screen.H >= tallFrom {
		side := screen.CutLeft(columnWidth + 2*menuMargin)
		m.showBackdrop(u, screen)
		u.Fill(side, 0, ui.Backdrop)
		u.Gradient(screen.CutLeft(28), ui.Backdrop.Alpha(0.6), ui.Backdrop.Alpha(0))
		m.presetCaption(u, new(screen.Inset(menuMargin)))
		column = side.Centred(columnWidth, min(height, side.H-ui.Gap))
	} else { // a phone: the menu lies over the bot
		m.showBackdrop(u, screen)
		u.Fill(screen, 0, mapTint)
		room := screen.Pad(2*ui.Gap, ui.Gap)
		m.presetCaption(u, &room)
		column = room.Centred(min(room.W, 2*columnWidth), min(room.H, height+menuRow))
	}
	// What the page has first and second share a column, unless the screen is a phone's, sideways.
	first, second := &column, &column
	if screen.H < tallFrom && screen.W > screen.H {
		first, second = new(column.Column(0, 2, 2*ui.Gap)), new(column.Column(1, 2, 2*ui.Gap))
	}
	u.Navigable(func() {
		if m.setup != nil {
			m.setupPage(u, first, second)
		} else {
			m.gameList(u, first, second)
		}
	})
}

// presetCaption is cut off the bottom of r, if there is anything to say.
func (m *menu) presetCaption(u *ui.UI, r *ui.Rect) {
	name := m.values.Entry().Name
	if m.values.Dirty() {
		viewport.Caption(u, r.CutBottom(30), "Unsaved edits to "+name+" are in force", ui.Style{Colour: ui.Accent})
	} else if name != tuning.DefaultName && m.setup == nil {
		viewport.Caption(u, r.CutBottom(30), "Preset: "+ui.Capital(name), ui.Style{})
	}
}

// showBackdrop covers r with a bot playing the game that the menu has chosen.
func (m *menu) showBackdrop(u *ui.UI, r ui.Rect) {
	spec := games.Spec{Game: m.choice.game, Tuning: m.values.On(nil)}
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

func (m *menu) gameList(u *ui.UI, first, second *ui.Rect) {
	title := ui.Style{Size: min(72, first.W/5), Weight: ui.Display, Colour: ui.Accent}
	name := first.CutTop(title.Size + 10)
	u.Text(name.CutLeft(u.TextWidth("Tune", title)), "Tune", title)
	title.Colour = ui.Ink
	u.Text(name, "cade", title)
	first.CutTop(u.Paragraph(*first, "Arcade games that you can tune as you play", labelStyle) + 22)

	across := 4 // buttons in a row
	if first.W < 350 || first != second {
		across = 2
	}
	footer := first.CutBottom(float64(4/across) * menuRow)
	place := func(i int) ui.Rect {
		return cutRow(new(footer.Moved(0, float64(i/across)*menuRow))).Column(i%across, across, ui.Gap)
	}
	u.List(second.Pad(-4, 0), "Games", len(games.Catalogue), gameHeight, func(i int, r ui.Rect) { m.gameButton(u, r.Inset(4), games.Catalogue[i]) })

	if u.Button(place(0), ui.Button{Label: "Levels"}) {
		m.nav.openMap(nil, -1)
	}
	if u.Button(place(1), ui.Button{Label: "Replays"}) {
		m.showReplays(u)
	}
	if u.Button(place(2), ui.Button{Label: "Settings"}) {
		settings{m.services}.show(u)
	}
	last := place(3)
	if m.page == nil && u.Button(last, ui.Button{Label: "Quit"}) { // a page cannot close itself
		m.nav.quit(u)
	}
	if m.page != nil && u.Button(last, ui.Button{Label: "Editor", Tip: "Make your own levels"}) {
		m.nav.edit(u, shelved{})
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
	best := m.best(game)
	r = r.Pad(16, 5)
	tagline := ui.Style{Colour: ui.Muted}
	oneLine := u.TextWidth(game.Tagline, tagline) <= r.W
	if best.about == "" && oneLine {
		r = r.Pad(0, 7)
	}
	top := r.CutTop(26)
	u.Lead(&top, game.Title, title)
	lines := func(text string, style ui.Style) { u.Clip(r, func() { u.Paragraph(r, text, style) }) }
	if oneLine {
		u.Text(r.CutTop(19), game.Tagline, tagline)
	} else if best.about == "" { // on a narrow screen a record takes its place
		lines(game.Tagline, tagline)
	}
	switch {
	case best.Counts():
		lines(bestLine(game, best.Score)+" "+best.about, ui.Style{Colour: ui.Good})
	case best.about != "":
		u.FirstThatFits(top, ui.Style{Colour: ui.Muted, Align: ui.Right}, "No best here yet")
		lines(best.about, ui.Style{Colour: ui.Info})
	}
}
