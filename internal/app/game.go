package app

import (
	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// gameScreen is a session on the screen, from leaving the menu to coming back.
type gameScreen struct {
	services  *viewport.Services
	session   *session.Session
	viewport  *viewport.Viewport
	choice    *choice // the menu's, or one made from a replay
	tuner     *tuningPanel
	share     sharing
	race      *race
	company   *company
	toMenu    func(*ui.UI)
	library   *library
	toMap     func(u *ui.UI, c *campaign, at int)
	nextLevel func(u *ui.UI, anchor ui.Rect)
	invited   bool // from the opening of a link until its game first moves
	wasOver   bool // on the previous frame of play
}

// restart begins a run, on the chosen level as its file now is.
func (g *gameScreen) restart(spec games.Spec) {
	g.services.Report(g.choice.rereadLevel(g.services.Store))
	spec.Level = g.choice.level.level
	spec.Tuning = g.session.Values().On(spec.Level)
	g.session.Restart(g.choice.playable(g.services, spec))
	g.race.begin(g.choice)
}

// retry restarts on the same seed, or on the next that the choice gives.
func (g *gameScreen) retry(sameSeed bool) {
	spec := g.session.Spec()
	if !sameSeed {
		spec.Seed = g.choice.nextSeed()
	}
	g.restart(spec)
}

// goOn restarts at the latest checkpoint, on the level as it was.
func (g *gameScreen) goOn() {
	g.session.RestartAtCheckpoint()
	g.race.goOn()
}

func (g *gameScreen) frame(u *ui.UI) {
	area := u.Screen()
	g.tuner.frame(u, &area, g.viewport)
	g.viewport.Record, g.viewport.Title = g.race.display(), g.choice.level.title()
	g.viewport.Corner = 0
	if g.session.Watching() {
		viewer{g.services, g.viewport, g.tuner, g.share, g.toMenu}.frame(u, area)
	} else {
		g.play(u, area)
	}
}

func (g *gameScreen) play(u *ui.UI, area ui.Rect) {
	s := g.session
	if !g.tuner.open {
		s.SetSpeed(1) // nothing on the screen would say why the game is slow
	}
	g.company.fillSeat(u, s)
	buttons := !g.tuner.open && (u.Touched() || u.Compact())
	if buttons && (u.Upright() || area.W < sideBarsFrom) {
		g.viewport.Corner = 2 * (touchButton + ui.Gap)
	}
	g.viewport.Frame(u, area)
	if g.tuner.open {
		g.tuner.Overlay(u, area)
	}
	if s.Moving() && !s.World().Over() && !g.tuner.open {
		u.PlaceNotices(g.viewport.UnderWords().Pad(0, ui.Gap))
	}
	g.keys(u)
	g.race.follow()
	if s.World().Over() && !g.wasOver {
		g.race.keepRun()
		u.Focus("")
	}
	g.wasOver = s.World().Over()
	g.invited = g.invited && s.Paused()
	switch {
	case g.tuner.open:
	case s.World().Over():
		g.resultCard(u, area)
	case g.invited:
		g.invitation(u, area)
	case s.Paused():
		g.pauseMenu(u, area)
	case buttons:
		g.touchButtons(u, area)
	}
}

// invite holds a game that has just begun behind its invitation.
func (g *gameScreen) invite() {
	g.session.Pause()
	g.tuner.open, g.invited = false, true
}

func (g *gameScreen) keys(u *ui.UI) {
	s, devices := g.session, &g.services.Devices
	switch {
	case s.Ended() && s.OverFor() < tuner.RetryLock:
	case devices.Pressed(u, input.Restart):
		g.retry(g.tuner.open)
	case s.Ended():
	case devices.Pressed(u, input.Pause) || s.Paused() && !g.tuner.open && u.Back():
		s.TogglePause()
		if !g.tuner.open {
			devices.Swallow()
		}
	}
}

// levelsButton leads to the level's place on the map, if it has one. It is cut off the right of row.
func (g *gameScreen) levelsButton(u *ui.UI, row *ui.Rect, width float64, left bool) {
	in, at := g.library.placeOf(g.choice.level)
	if in == nil {
		return
	}
	if u.Button(row.CutRight(width), ui.Button{Label: "Levels", Left: left}) {
		g.toMap(u, in, at)
	}
	row.CutRight(ui.Gap)
}

// resume plays on, without the press that asked for it.
func (g *gameScreen) resume() {
	g.session.Resume()
	g.services.Devices.Swallow()
}
