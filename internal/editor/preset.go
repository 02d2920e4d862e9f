package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// presetScreen is the tuning panel beside a live game. A bot plays until the user asks to, so both hands are free.
type presetScreen struct {
	*Editor
	game, player int // indices into the catalogue and into players
	viewport     *viewport.Viewport
}

// players lists who can take the first seat; all but the last are bots.
var players = []string{"novice", "average", "expert", ""}

// lingerTime is how long the end of a run stays on screen, in seconds.
const lingerTime = 1

func newPresetScreen(e *Editor) *presetScreen {
	s := &presetScreen{Editor: e, player: 1}
	e.panel.Close = nil
	s.begin()
	return s
}

func (s *presetScreen) leave() { s.panel.Hide() }

func (s *presetScreen) begin() {
	spec := games.Spec{Game: games.Catalogue[s.game], Seed: 1}
	s.viewport = viewport.New(s.services, session.New(s.panel.Preset, spec, games.Seats{players[s.player], session.Opponent}))
}

func (s *presetScreen) frame(u *ui.UI, r ui.Rect) {
	s.toolbar(u, toolbar(u, &r))
	s.panel.Frame(u, &r, s.viewport)
	s.viewport.Frame(u, r)
	s.panel.Overlay(u, r)

	// A bot starts again by itself. A person's run stays, to be rewound.
	run := s.viewport.Session
	botIsDone := run.People() == 0 && !run.Watching() && !run.Paused() && run.OverFor() > lingerTime
	switch {
	case s.services.Devices.Pressed(u, input.Restart) || botIsDone:
		run.Restart(run.Spec())
	case s.services.Devices.Pressed(u, input.Letter('p')) || u.Pressed(ebiten.KeyEscape):
		run.TogglePause()
	}
	runKeys(u, s.fileCommands(u)) // the panel takes the keys that save
}

func (s *presetScreen) toolbar(u *ui.UI, bar ui.Rect) {
	file := &s.panel.Preset.File
	menuButton(u, &bar, "File", s.fileCommands(u, saving(u, file, func() { tuner.Save(u, file, nil) })...))
	bar.CutLeft(ui.Gap)
	game, player := s.game, s.player
	var titles []string
	for _, g := range games.Catalogue {
		titles = append(titles, g.Title)
	}
	s.game = u.Choice(bar.CutLeft(210), "Preview", titles, s.game)
	bar.CutLeft(ui.Gap)
	var labels []string
	for _, bot := range players {
		labels = append(labels, either(bot == "", "You play", "The "+bot+" bot plays"))
	}
	s.player = u.Choice(bar.CutLeft(210), "Player", labels, s.player)
	if game != s.game || player != s.player {
		s.begin()
	}
	if s.viewport.Session.Watching() {
		s.viewport.OfferTakeOver(u, bar.CutRight(136))
	}
}
