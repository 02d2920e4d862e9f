package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/stage"
	"tunecade/internal/ui"
	"tunecade/internal/ui/panel"
)

// presetScreen is the tuning panel beside a live game. A bot plays until the user asks to, so both hands are free.
type presetScreen struct {
	*Editor
	game, player int     // indices into the catalogue and into players
	overFor      float64 // seconds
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
	s.panel.Stage = stage.New(s.rig, games.Spec{Game: games.Catalogue[s.game], Seed: 1, Tuning: s.panel.Tuning()})
	s.panel.Stage.Bots = [components.Seats]string{players[s.player], opponent}
}

func (s *presetScreen) frame(u *ui.UI, r ui.Rect) {
	p := s.panel
	s.toolbar(u, toolbar(u, &r))
	p.Frame(u, &r)
	if p.Stage.Spec.Tuning != p.Tuning() {
		p.Stage.Retune(p.Tuning())
	}
	p.Stage.Frame(u, r)
	p.Overlay(u, r)

	if s.overFor += u.Elapsed(); !p.Stage.World().Over() || p.Stage.Paused {
		s.overFor = 0
	}
	// A bot starts again by itself. A person's run stays, to be rewound.
	byBot := players[s.player] != "" && !p.Stage.Watching()
	switch {
	case s.rig.Shortcut(u, 'r') || byBot && s.overFor > lingerTime:
		p.Restart()
	case s.rig.Shortcut(u, 'p') || u.Pressed(ebiten.KeyEscape):
		p.Stage.TogglePause()
	case s.overFor > 0 && !byBot:
		stage.Caption(u, r.Centred(r.W, 34), outcomeOf(p.Stage)+". R restarts", ui.Style{Size: ui.Large})
	}
	runKeys(u, s.fileCommands(u)) // the panel takes the keys that save
}

func (s *presetScreen) toolbar(u *ui.UI, bar ui.Rect) {
	file := &s.panel.Preset.File
	menuButton(u, &bar, "File", s.fileCommands(u, saving(u, file, func() { panel.Save(u, file, nil) })...))
	bar.CutLeft(ui.Gap)
	game, player := s.game, s.player
	var titles []string
	for _, g := range games.Catalogue {
		titles = append(titles, g.Title)
	}
	s.game = u.Choice(bar.CutLeft(210), "Preview", titles, s.game)
	bar.CutLeft(ui.Gap)
	labels := slices.Clone(players)
	for i, bot := range players {
		if labels[i] = "The " + bot + " bot plays"; bot == "" {
			labels[i] = "You play"
		}
	}
	if s.player = u.Choice(bar.CutLeft(210), "Player", labels, s.player); game != s.game || player != s.player {
		s.begin()
	}
}
