package app

import (
	"fmt"
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/ownfiles"
	"tunecade/internal/ui"
)

// setup is what one game's page offers, as read when it opened.
type setup struct {
	presets  []store.Entry
	teaching *progress // the pack that Play goes on in; nil if there is none
}

func (m *menu) newSetup() *setup {
	s := &setup{presets: m.services.Store.List(store.Presets), teaching: m.nav.teaching(m.choice.game)}
	if !slices.Contains(s.presets, m.values.Entry()) {
		s.presets = append(s.presets, m.values.Entry())
	}
	return s
}

// upNext is what Play starts: the game's first level in its pack that is still to be finished. It is generated play
// once there is none, and for a player who has chosen a seed.
func (m *menu) upNext() shelved {
	p := m.setup.teaching
	if p == nil || m.choice.seeding != newSeed {
		return shelved{}
	}
	at := p.upNextOf(m.choice.game)
	if at < 0 {
		return shelved{}
	}
	return p.levels[at]
}

// playButtons are cut off the top of column.
func (m *menu) playButtons(u *ui.UI, column *ui.Rect) {
	game, next, teaching := m.choice.game, m.upNext(), m.setup.teaching
	play := func(l shelved) {
		m.choice.level = l
		m.nav.play()
	}
	button := ui.Button{Name: "Play", Label: "Play", Icon: ui.IconPlay, Primary: true}
	if next.level != nil {
		button.Label = "Play: " + next.title()
	}
	if u.Button(column.CutTop(52), button) {
		play(next)
	}
	column.CutTop(ui.Gap / 2)
	if teaching == nil {
		return
	}
	row := cutRow(column)
	if next.level != nil {
		if u.Button(row.CutLeft((row.W-ui.Gap)/2), ui.Button{Label: game.Generated}) {
			play(shelved{})
		}
		row.CutLeft(ui.Gap)
	}
	if u.Button(row, ui.Button{Label: "Levels"}) {
		m.nav.openMap(teaching.campaign, slices.IndexFunc(teaching.levels, func(l shelved) bool { return l == next || next.level == nil && l.game() == game }))
	}
}

func (m *menu) setupPage(u *ui.UI, first, second *ui.Rect) {
	if !slices.Contains(m.setup.presets, m.values.Entry()) { // it has a new name
		m.setup = m.newSetup()
	}
	c, s := m.choice, m.setup
	u.Text(first.CutTop(50), c.game.Title, ui.Style{Size: min(36, first.W/9), Weight: ui.Display, Colour: ui.Accent})
	first.CutTop(u.Paragraph(*first, c.game.Tagline, noteStyle))
	first.CutTop(18)
	m.playButtons(u, first)
	first.CutTop(10)
	choose := func(label string, options []string, chosen int) int {
		row := cutRow(second)
		u.Text(row.CutLeft(84), label, labelStyle)
		return u.Choice(row, label, options, chosen)
	}

	at := slices.Index(s.presets, m.values.Entry())
	if to := choose("Preset", names(s.presets, func(e store.Entry) string { return ui.Capital(e.Name) }), at); to != at {
		m.choosePreset(u, to)
	}
	seeds := []string{newSeed: "New each run", dailySeed: "Daily", fixedSeed: fmt.Sprint("Seed ", c.seed)}
	c.seeding = seeding(choose("Seed", seeds, int(c.seeding)))
	if c.game.Players > 1 {
		opponents, at := m.company.opponents(c.game, c.opponent)
		c.opponent = opponents[choose("Against", names(opponents, opponentName), at)]
	}

	footer := first.CutBottom(ui.Fingertip)
	m.describeChoice(u, second.Pad(0, 10))
	if u.Button(footer.Column(0, 3, ui.Gap), ui.Button{Label: "Back", Icon: ui.IconLeft}) || u.Back() {
		m.setup = nil
		u.Focus(c.game.Title)
	}
	if u.Button(footer.Column(1, 3, ui.Gap), ownfiles.Button) {
		m.showOwnFiles(u)
	}
	if c.seeding == fixedSeed && u.Button(footer.Column(2, 3, ui.Gap), ui.Button{Label: "Type a seed"}) {
		m.askForSeed(u)
	}
}

// reread takes in a change to the shelves.
func (m *menu) reread() {
	clear(m.bests)
	m.setup = m.newSetup()
}

func (m *menu) showOwnFiles(u *ui.UI) {
	dialog := ownfiles.Dialog{Services: m.services, Preset: &m.values.File, Changed: m.reread}
	dialog.Show(u)
}

func (m *menu) describeChoice(u *ui.UI, r ui.Rect) {
	c := m.choice
	if best := m.best(c.game); best.about != "" {
		headline, colour := bestLine(c.game, best.Score), ui.Good
		if !best.Counts() {
			headline, colour = "No best yet with this preset and speed", ui.Info
		}
		u.Text(r.CutTop(24), headline, ui.Style{Size: ui.Large, Weight: ui.Bold, Colour: colour})
		r.CutTop(u.Paragraph(r, best.about, ui.Style{Size: 14, Colour: colour}) + ui.Gap)
	}
	u.Clip(r, func() { u.Paragraph(r, m.values.Description(), noteStyle) })
}

// choosePreset switches to one on the page. One that cannot be read leaves the page, so that the arrows get past it.
func (m *menu) choosePreset(u *ui.UI, index int) {
	s := m.setup
	m.nav.confirm(u, m.values, func() {
		if err := m.values.SwitchTo(s.presets[index].Ref()); err != nil {
			m.services.Report(err)
			s.presets = slices.Delete(s.presets, index, index+1)
		}
		s.teaching = m.nav.teaching(m.choice.game)
	})
}

func (m *menu) askForSeed(u *ui.UI) {
	u.Prompt("Seed", "The same seed gives everyone the same game.", fmt.Sprint(m.choice.seed), func(text string) error {
		seed, err := games.ParseSeed(text)
		if err == nil {
			m.choice.seed = seed
		}
		return err
	})
}

func names[T any](list []T, name func(T) string) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = name(item)
	}
	return texts
}
