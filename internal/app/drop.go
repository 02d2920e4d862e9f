package app

import (
	"errors"
	"io"
	"path"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/store"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
)

// openDropped watches a replay, plays a level or switches to a preset.
func (a *App) openDropped(u *ui.UI, dropped ui.Dropped) error {
	if u.DialogOpen() {
		return errors.New("close what is open first, then drop it again")
	}
	source, err := dropped.Open()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(source, max(replay.MaxBytes, tomlfile.MaxBytes)+1))
	if err := errors.Join(err, source.Close()); err != nil {
		return err
	}
	file := store.File{Entry: store.Entry{Name: store.EntryAt(dropped.Name).Name, Path: dropped.Path}, Data: data}
	switch {
	case !strings.EqualFold(path.Ext(dropped.Name), ".toml"):
		rec, err := replay.Decode(data)
		if err == nil {
			a.leave(u, func() { a.rig.Report(a.watch(rec)) })
		}
		return err
	case store.ShelfOf(data) == store.Levels:
		return a.playLevel(u, file)
	}
	a.tuner.confirm(a, u, a.preset, func() {
		if err := a.preset.Switch(file); err != nil {
			a.rig.Report(err)
			return
		}
		a.menu.setup = nil
		u.Notify("The preset is now " + file.Name)
	})
	return nil
}

func (a *App) playLevel(u *ui.UI, file store.File) error {
	l, err := readLevel(file)
	if err != nil {
		return err
	}
	game, err := games.Find(l.level.Game)
	if err == nil {
		a.leave(u, func() {
			a.choice.game, a.choice.level = game, l
			a.play()
		})
	}
	return err
}
