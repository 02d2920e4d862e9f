// Package app is the program that a player sees: its menus, the games, the records and the replay viewer.
package app

import (
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/stage"
	"tunecade/internal/store"
	"tunecade/internal/ui"
	"tunecade/internal/workfile"
)

// Options say how the program starts. With no Game, Level or Replay it starts at the menu.
type Options struct {
	Game   string
	Preset string
	Level  string
	Seed   *uint64  // nil for a new one each run
	Set    []string // such as "jump.velocity=900"
	Start  float64  // the time or the level to start at
	Replay string
	Mute   bool
	Page   Page // nil on the desktop
}

// App is the whole program. Its Frame is what [ui.Run] calls.
type App struct {
	rig    *stage.Rig
	preset *workfile.Preset // the one chosen in the menu
	scores store.Scores     // the records read or set so far
	choice choice
	menu   menu
	game   *session // nil in the menu
	tuner  tuner
	page   Page // nil on the desktop
	shared address
	linked bool // the choice and the preset's overrides came from a link
	done   bool
}

// New reads what the options name. Anything wrong with them is an error before a window opens.
func New(s *store.Store, o Options) (*App, error) {
	a := &App{page: o.Page}
	var err error
	if a.choice, err = newChoice(s, o); err != nil {
		return nil, err
	}
	if a.preset, err = workfile.OpenPreset(s, &workfile.History{}, o.Preset); err != nil {
		return nil, err
	}
	if err := a.start(s, o); err != nil {
		return nil, errors.Join(err, a.preset.Discard())
	}
	return a, nil
}

func (a *App) start(s *store.Store, o Options) error {
	changed, err := a.preset.Tuning().With(o.Set...)
	if err != nil {
		return err
	}
	if err := a.choice.spec(changed).Check(); err != nil {
		return err
	}
	a.preset.Override("--set", changed)
	if a.rig, err = stage.NewRig(s); err != nil {
		return err
	}
	a.rig.Silenced, a.tuner = o.Mute, newTuner(a)
	ebiten.SetFullscreen(a.rig.Settings.Fullscreen && a.page == nil) // a browser allows it only after a gesture
	if a.page != nil {
		a.page.Listen(a.pageHidden, a.pageClosing)
	}

	switch {
	case o.Replay != "":
		rec, err := store.ReadReplay(o.Replay)
		if err != nil {
			return err
		}
		return a.watch(rec)
	case o.Game != "" || o.Level != "":
		a.play()
	}
	return nil
}

// Frame shows one frame.
func (a *App) Frame(u *ui.UI) error {
	a.rig.Frame(u)
	a.tuner.watch(a, u)
	if a.page != nil {
		a.pageFrame(u)
	}
	if a.game != nil {
		a.gameFrame(u)
	} else {
		a.menuFrame(u)
	}
	a.tuner.warn(a, u)
	for _, file := range u.Dropped() {
		if err := a.openDropped(u, file); err != nil {
			u.Warn(fmt.Sprintf("%s: %v", file.Name, err))
		}
	}
	a.shortcuts(u)
	if u.Closing() {
		a.quit(u)
	}
	if a.done {
		return ui.ErrQuit
	}
	return nil
}

func (a *App) shortcuts(u *ui.UI) {
	if u.Pressed(ebiten.KeyF11) {
		a.setFullscreen(!ebiten.IsFullscreen())
	}
	if a.rig.Shortcut(u, 'm') {
		a.setMuted(!a.rig.Muted())
		u.Notify(map[bool]string{true: "Sound off", false: "Sound on"}[a.rig.Muted()])
	}
}

func (a *App) quit(u *ui.UI) {
	finish := func() { a.tuner.confirm(a, u, a.preset, func() { a.done = true }) }
	if a.game != nil && a.game.fromReplay(a) {
		a.leave(u, finish) // it has edits of its own to ask about
		return
	}
	finish()
}

// Close keeps any run in progress, and any unsaved edits as a draft.
func (a *App) Close() error {
	var err error
	if a.game != nil {
		a.keepRun()
		if a.game.fromReplay(a) {
			err = a.game.preset.Close()
		}
	}
	return errors.Join(err, a.preset.Close())
}
