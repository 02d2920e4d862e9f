package app

import (
	"fmt"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// navigator is what the menu may ask of the program.
type navigator interface {
	play()
	watch(*replay.Recording) error
	quit(*ui.UI)
	confirm(u *ui.UI, values *session.Values, then func())
}

// play starts what is chosen in the menu.
func (a *App) play() {
	c := &a.choice
	spec := c.playable(a.services, c.spec(a.values))
	a.show(session.New(a.values, spec, games.Seats{"", c.opponent}), c)
}

// watch opens a replay. It brings its own values and its own choice of level and seed, and leaves the menu's preset alone.
func (a *App) watch(rec *replay.Recording) error {
	values, err := session.ValuesOf(a.services.Store, rec)
	if err != nil {
		return err
	}
	if len(rec.Ignored) > 0 {
		a.services.Report(fmt.Errorf("this version ignores the replay's %s", strings.Join(rec.Ignored, ", ")))
	}
	c := choiceOf(rec.Spec)
	c.level = recognise(a.services.Store, c.level, a.choice.level)
	a.choice.game, a.choice.level = c.game, shelved{}
	a.show(session.Open(values, rec), &c)
	return nil
}

func (a *App) show(s *session.Session, c *choice) {
	a.game = &gameScreen{
		services: a.services, session: s, viewport: viewport.New(a.services, s), choice: c, tuner: a.tuner, toMenu: a.toMenu,
		share: sharing{a.page, a.services, s, c}, race: &race{records: a.records, session: s},
	}
	a.game.race.begin(c)
	s.BeforeLeaving(a.game.race.keepRun)
	a.tuner.Restart = a.game.restart
}

// leave closes any game or replay, and then calls then.
func (a *App) leave(u *ui.UI, then func()) {
	finish := func() {
		a.tuner.Hide()
		a.game = nil
		then()
	}
	a.keepRun()
	values := a.valuesInPlay()
	if values == a.values {
		finish()
		return
	}
	a.confirm(u, values, func() {
		a.services.Report(values.Discard())
		finish()
	})
}

func (a *App) toMenu(u *ui.UI) {
	a.leave(u, func() {
		a.menu = a.newMenu()
		a.choice.start = 0 // the menu cannot show a late start, and its unit depends on the game
		a.forgetLink()
		u.Focus(a.choice.game.Title)
	})
}

func (a *App) newMenu() *menu {
	return &menu{services: a.services, nav: a, page: a.page, values: a.values, choice: &a.choice, records: a.records, bests: map[contest]best{}}
}

func (a *App) quit(u *ui.UI) {
	finish := func() { a.confirm(u, a.values, func() { a.done = true }) }
	if a.valuesInPlay() == a.values {
		finish()
	} else {
		a.leave(u, finish) // a replay has edits of its own to ask about
	}
}

// confirm calls then once a preset's unsaved edits, if any, may be dropped. It asks one such question at a time.
func (a *App) confirm(u *ui.UI, values *session.Values, then func()) {
	if a.asking != values || !u.DialogOpen() {
		a.asking = values
		tuner.Confirm(u, &values.File, then)
	}
}
