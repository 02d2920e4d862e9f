package app

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/ownfiles"
	"tunecade/internal/pack"
	"tunecade/internal/replay"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// LargestFile is the size in bytes of the largest file that the program opens.
const LargestFile = max(store.MaxBackupBytes, replay.MaxSetBytes, tomlfile.MaxBytes, pack.MaxZipBytes)

var errBusy = errors.New("close what is open first, then drop it again")

// Opening is [App.Frame] for a program that was started with a file, as by a drop on its icon.
// The file is opened as a dropped one is, once any question about drafts has been answered.
func (a *App) Opening(path string) func(*ui.UI) error {
	file := ui.Dropped{Name: filepath.Base(path), Path: disk.Absolute(path), Open: func() (fs.File, error) { return os.Open(path) }}
	opened := false
	return func(u *ui.UI) error {
		err := a.Frame(u)
		if !opened && !u.DialogOpen() {
			opened = true
			u.WarnOf(disk.Failure("open", file.Name, a.openDropped(u, file)))
		}
		return err
	}
}

func (a *App) importer() ownfiles.Importer {
	return ownfiles.Importer{Services: a.services, Changed: func() {
		clear(a.menu.bests)
		a.takeInShelves()
	}}
}

func (a *App) openDropped(u *ui.UI, dropped ui.Dropped) error {
	switch {
	case a.importer().OfferDropped(u, dropped):
		return nil
	case u.DialogOpen():
		return errBusy
	case dropped.Path != "" && pack.IsAt(dropped.Path):
		p, err := pack.Open(dropped.Path)
		a.openPack(u, dropped.Path, p, err)
		return nil
	case dropped.Folder != nil:
		p, err := pack.Read(dropped.Name, dropped.Folder)
		a.openPack(u, dropped.Path, p, err)
		return nil
	}
	source, err := dropped.Open()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(source, LargestFile+1))
	if err := errors.Join(err, source.Close()); err != nil {
		return err
	}
	return a.openFile(u, dropped.Name, dropped.Path, data)
}

// openFile imports a backup, adds a pack, watches a replay, plays a level or switches to a preset, by what the file holds. In a browser it has no path.
func (a *App) openFile(u *ui.UI, name, path string, data []byte) error {
	file := store.File{Entry: store.Entry{Name: store.EntryAt(name).Name, Path: path}, Data: data}
	switch {
	case a.importer().OfferZip(u, data):
		return nil
	case u.DialogOpen():
		return errBusy
	case replay.IsSet(data):
		return a.showSet(u, name, data)
	case pack.IsZip(data) || strings.EqualFold(filepath.Ext(name), pack.Suffix):
		p, err := pack.ReadZip(name, data)
		a.openPack(u, path, p, err)
		return nil
	case replay.Is(data) || strings.EqualFold(filepath.Ext(name), replay.Suffix):
		rec, err := replay.Decode(data)
		if err == nil {
			a.leave(u, func() { a.services.Report(a.watch(rec)) })
		}
		return err
	case store.ShelfOf(data) == store.Levels:
		return a.playLevel(u, file)
	}
	if _, hasChapters := tomlfile.TopKeys(data)[pack.ChapterKey]; hasChapters {
		return errors.New("this only lists a pack's levels; give the whole folder, or a zip of it")
	}
	if _, err := tuning.ReadPreset(file.Ref(), data); err != nil {
		if store.IsTOML(name) || strings.EqualFold(filepath.Ext(name), ".txt") {
			return err
		}
		return errors.New("this is not a Tunecade replay, level or preset, nor a pack")
	}
	a.confirm(u, a.values, func() {
		file := a.shelve(store.Presets, file)
		if err := a.values.Switch(file); err != nil {
			a.services.Report(err)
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
	l = l.at(a.services.Store, a.shelve(store.Levels, file).Entry)
	a.leave(u, func() { a.playShelved(l) })
	return nil
}

// shelve gives a file with no path a place among the user's own, so that it outlasts the page and never passes for a built-in.
func (a *App) shelve(shelf store.Shelf, file store.File) store.File {
	if file.Path != "" {
		return file
	}
	kept, err := a.services.Store.Keep(shelf, file.Name, file.Data)
	a.services.Report(err)
	return kept
}
