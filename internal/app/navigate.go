package app

import (
	"fmt"
	"strings"

	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune"
)

// navigator is what the menu may ask of the program.
type navigator interface {
	play()
	openMap(c *campaign, at int)
	teaching(*games.Game) *progress
	watch(*replay.Recording) error
	exportItems(*ui.UI) []ui.Item
	quit(*ui.UI)
	edit(*ui.UI, shelved)
	confirm(u *ui.UI, values *session.Values, then func())
}

// play starts what is chosen. A level in a pack that has a preset is played with that, and the menu's is left alone.
func (a *App) play() {
	c, values := &a.choice, a.values
	in, _ := a.library.placeOf(c.level)
	if in == nil && !c.level.Builtin() {
		a.library.strays = append(a.library.strays, c.level.Entry)
		a.library.visit(&campaign{})
	} else if in != nil {
		a.library.visit(in)
	}
	if own, has := a.library.presetOf(in); has && own.Entry != values.Entry() {
		var err error
		values, err = session.OpenValuesFor(a.services.Store, &livetune.History{}, "", in.Pack)
		if err != nil {
			a.services.Report(err)
			return
		}
	}
	a.services.Report(openLevel(a.services.Store, values, c.level))
	spec := c.playable(a.services, c.spec(values))
	a.show(session.New(values, spec, games.Seats{"", c.opponent}), c)
}

// playShelved starts a level from its beginning.
func (a *App) playShelved(l shelved) {
	a.choice.game, a.choice.level, a.choice.start = l.game(), l, 0
	a.play()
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
	s := session.Open(values, rec)
	c := choiceOf(s.Spec())
	c.level = a.library.recognise(c.level, a.choice.level)
	a.choice.game, a.choice.level = c.game, shelved{}
	a.show(s, &c)
	return nil
}

func (a *App) show(s *session.Session, c *choice) {
	a.game = &gameScreen{
		services: a.services, session: s, viewport: viewport.New(a.services, s), choice: c, tuner: a.tuner, toMenu: a.toMenu,
		library: a.library, toMap: a.toMap, nextLevel: a.nextLevel, company: &a.company,
		share: sharing{a.page, a.services, s, c, a.edit}, race: &race{records: a.records, library: a.library, session: s},
	}
	a.levelMap = nil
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
	a.closeLevel(u, func() {
		values := a.valuesInPlay()
		if values == a.values {
			finish()
			return
		}
		a.confirm(u, values, func() {
			a.services.Report(values.Discard())
			finish()
		})
	})
}

func (a *App) toMenu(u *ui.UI) {
	a.leave(u, func() {
		a.menu, a.levelMap = a.newMenu(), nil
		a.choice.start = 0 // the menu cannot show a late start, and its unit depends on the game
		a.forgetLink()
		u.Focus(a.choice.game.Title)
	})
}

// toMap is [App.openMap] from any screen.
func (a *App) toMap(u *ui.UI, c *campaign, at int) {
	a.leave(u, func() {
		a.toMenu(u)
		a.openMap(c, at)
	})
}

func (a *App) newMenu() *menu {
	return &menu{services: a.services, nav: a, page: a.page, values: a.values, choice: &a.choice, company: &a.company, records: a.records, library: a.library, bests: map[contest]best{}}
}

func (a *App) quit(u *ui.UI) {
	finish := func() { a.confirm(u, a.values, func() { a.done = true }) }
	if a.valuesInPlay() == a.values && a.values.Level() == nil {
		finish()
	} else {
		a.leave(u, finish) // a replay, a pack or a level has edits of its own to ask about
	}
}

// confirm calls then once a preset's unsaved edits, if any, may be dropped.
func (a *App) confirm(u *ui.UI, values *session.Values, then func()) {
	a.confirmFile(u, &values.File, then)
}

// confirmFile asks one such question at a time.
func (a *App) confirmFile(u *ui.UI, file *workfile.File, then func()) {
	if a.asking != file || !u.DialogOpen() {
		a.asking = file
		tuner.Confirm(u, file, then)
	}
}
