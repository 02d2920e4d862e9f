package app

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/stage"
	"tunecade/internal/ui"
	"tunecade/internal/workfile"
	"tunecade/tuning"
)

// session is a game, or a replay, from leaving the menu to coming back.
type session struct {
	stage  *stage.Stage
	preset *workfile.Preset // the menu's, or for a replay its own values
	tuned  *tuning.Tuning   // the preset's values as the stage last had them
	record record
	ending ending
	// invited is set from the opening of a link until its game first moves.
	invited bool
}

// play starts what is chosen in the menu.
func (a *App) play() {
	c := a.choice
	s := stage.New(a.rig, a.playable(c.spec(a.preset.Tuning())))
	if c.game.Players > 1 {
		s.Bots[1] = c.opponent
	}
	a.game = &session{stage: s, preset: a.preset, tuned: a.preset.Tuning()}
	a.rig.Devices.Swallow()
	a.beginRun()
}

// restart begins another run, on the same seed or on the next that the menu's choice gives.
func (a *App) restart(sameSeed bool) {
	g := a.game
	a.keepRun()
	if !g.fromReplay(a) {
		if !sameSeed {
			g.stage.Spec.Seed = a.choice.nextSeed()
		}
		a.rig.Report(a.rereadLevel())
		g.stage.Spec.Level = a.choice.level.level
	}
	g.stage.Retune(a.tuner.values(g.preset))
	g.stage.Spec = a.playable(g.stage.Spec)
	g.stage.Restart()
	g.stage.Paused = false
	a.beginRun()
}

// playable drops a late start that another game, a shorter level or a faster pace has made impossible, and says so.
func (a *App) playable(spec games.Spec) games.Spec {
	if err := spec.Check(); err != nil {
		a.rig.Report(fmt.Errorf("starting from the beginning: %w", err))
		spec.Start, a.choice.start = 0, 0
	}
	return spec
}

func (g *session) fromReplay(a *App) bool { return g.preset != a.preset }

// leave goes back to the menu, and then calls then.
func (a *App) leave(u *ui.UI, then func()) {
	g := a.game
	if g == nil {
		then()
		return
	}
	a.keepRun()
	if !g.fromReplay(a) {
		a.game = nil
		then()
		return
	}
	a.tuner.confirm(a, u, g.preset, func() {
		a.rig.Report(g.preset.Discard())
		a.game = nil
		then()
	})
}

func (a *App) toMenu(u *ui.UI) {
	a.leave(u, func() {
		a.menu, a.choice.start = menu{}, 0 // the menu cannot show a late start, and its unit depends on the game
		a.forgetLink()
		u.Focus(a.choice.game.Title)
	})
}

func (a *App) gameFrame(u *ui.UI) {
	g, area := a.game, u.Screen()
	a.tuner.frame(a, u, &area)
	s := g.stage
	if t := a.tuner.values(g.preset); t != g.tuned {
		g.tuned = t
		s.Retune(t)
	}
	if s.Watching() {
		a.viewerFrame(u, area)
		return
	}

	if !a.tuner.open {
		s.Speed = 1 // nothing on the screen would say why the game is slow
	}
	s.Frame(u, area)
	a.tuner.overlay(u, area)
	a.gameKeys(u)
	a.followRecord()
	if !s.World().Over() {
		g.ending = ending{}
	}
	g.invited = g.invited && s.Paused
	switch {
	case s.World().Over():
		a.gameOver(u, area)
	case g.invited && !a.tuner.open:
		a.invitation(u, area)
	case s.Paused && !a.tuner.open:
		a.pauseMenu(u, area)
	case u.Touched() && !a.tuner.open:
		a.touchButtons(u, area)
	}
}

func (a *App) gameKeys(u *ui.UI) {
	s := a.game.stage
	if s.Ended() {
		return
	}
	pause := u.Pressed(ebiten.KeyEscape) || a.rig.Shortcut(u, 'p') || padPressed(u, ebiten.StandardGamepadButtonCenterRight)
	switch {
	case pause || s.Paused && !a.tuner.open && u.Back():
		s.TogglePause()
		if !a.tuner.open {
			a.rig.Devices.Swallow()
		}
	case a.rig.Shortcut(u, 'r'):
		a.restart(a.tuner.open)
	}
}
