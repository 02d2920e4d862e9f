// Package editor is the window in which levels are made, tuned and played. What an edit does is decided in
// package model; this package draws it, and turns the mouse and the keys into calls on it.
package editor

import (
	"errors"

	"tunecade/internal/editor/model"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/pack"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune"
)

// Editor is the whole program. One preset is always open, and stays so from one level to the next.
// A level in a pack has the pack's preset in its place.
type Editor struct {
	services  *viewport.Services
	history   livetune.History // of a lone level and the preset together
	preset    *session.Values
	panel     *tuner.Panel // holds that preset, or a pack's
	pack      *packScreen  // nil unless a pack is open
	screen    screen
	level     *workfile.Level // nil unless the screen is a level's
	clipboard model.Clip
	pictures  pictures

	chooseFile func() // the browser's own Open dialog; nil on the desktop

	remembered map[string]bool // paths that are among the recent files
	backup     string          // the path of one to offer on the first frame
	started    bool
	quitting   bool // the question about unsaved work is up
	done       bool
}

// A screen fills the window.
type screen interface {
	frame(u *ui.UI, r ui.Rect)
	leave()
}

// New opens a level, a preset or a pack by its name or path. With a backup or no ref it shows the start screen.
func New(s *store.Store, ref string) (*Editor, error) {
	services, err := viewport.NewServices(s)
	if err != nil {
		return nil, err
	}
	e := &Editor{services: services, pictures: pictures{}, remembered: map[string]bool{}}
	e.preset, err = session.OpenValues(s, &e.history, "")
	if err != nil {
		return nil, err
	}
	e.panel = tuner.New(services, e.preset)
	e.show(newStartScreen(e), nil)
	if ref == "" {
		return e, nil
	}
	if pack.IsAt(ref) {
		if _, err := store.OpenBackup(ref); !errors.Is(err, store.ErrNoBackup) {
			e.backup = ref
			return e, err
		}
	}
	if s.IsPack(ref) {
		return e, e.loadPack(ref)
	}
	file, shelf, err := s.FindAny(ref)
	if err == nil {
		err = e.load(file, shelf)
	}
	return e, err
}

// Frame describes one frame. It returns [ui.ErrQuit] when the user has left.
func (e *Editor) Frame(u *ui.UI) error {
	e.services.Frame(u)
	if !e.started {
		e.started = true
		tuner.OfferDrafts(u, e.services.Store, e.restorePreset, store.Presets)
		tuner.OfferDrafts(u, e.services.Store, e.restoreLevel, store.Levels, store.Packs)
		e.importer().OfferDropped(u, ui.Dropped{Path: e.backup})
	}
	for _, f := range e.files() {
		before := f.Entry()
		tuner.Poll(u, f)
		if f.Entry() != before { // renamed, which keeps its place among the recent files
			e.remembered[f.Entry().Path] = true
		}
		e.remember(f.Entry())
	}
	if e.pack != nil {
		e.pack.leaveStranded(u)
	}
	if dropped := u.Dropped(); len(dropped) > 0 {
		e.openDropped(u, dropped)
	}
	e.quitting = e.quitting && u.DialogOpen()
	if u.Closing() && !e.quitting {
		e.quit(u)
	}
	if e.done {
		return ui.ErrQuit
	}
	e.screen.frame(u, u.Screen())
	return nil
}

// Close leaves any unsaved work in drafts, unless the user chose to drop it.
func (e *Editor) Close() (err error) {
	e.screen.leave()
	for _, f := range e.files() {
		if e.done {
			err = errors.Join(err, f.Discard())
		} else {
			err = errors.Join(err, f.Close())
		}
	}
	return err
}

func (e *Editor) files() []*workfile.File {
	files := []*workfile.File{&e.preset.File}
	if e.panel.Preset != e.preset {
		files = append(files, &e.panel.Preset.File)
	}
	if e.level != nil {
		files = append(files, &e.level.File)
	}
	if e.pack != nil {
		files = append(files, &e.pack.file.File)
	}
	return files
}

// show changes the screen, and drops the level or the pack that was open: ask first with [Editor.confirmLevel].
func (e *Editor) show(next screen, l *workfile.Level) {
	e.change(next, l, e.preset)
	if e.pack != nil {
		e.pack.leave()
		e.services.Report(e.pack.file.Discard())
		e.pack = nil
	}
}

// change is [Editor.show] for a screen that leaves the pack open, with the preset that the panel is to edit.
func (e *Editor) change(next screen, l *workfile.Level, preset *session.Values) {
	if e.screen != nil {
		e.screen.leave()
	}
	if e.level != nil {
		e.services.Report(e.level.Discard())
	}
	e.screen, e.level, e.panel.Preset = next, l, preset
	e.panel.EditLevel(l)
}

// confirmLevel asks about the unsaved edits to the pack or the level that is open, if any.
func (e *Editor) confirmLevel(u *ui.UI, then func()) {
	switch {
	case e.pack != nil:
		tuner.Confirm(u, &e.pack.file.File, then)
	case e.level != nil:
		tuner.Confirm(u, &e.level.File, then)
	default:
		then()
	}
}

func (e *Editor) goToStart(u *ui.UI) {
	e.confirmLevel(u, func() { e.show(newStartScreen(e), nil) })
}

func (e *Editor) quit(u *ui.UI) {
	e.quitting = true
	e.confirmLevel(u, func() { tuner.Confirm(u, &e.preset.File, func() { e.done = true }) })
}

func (e *Editor) remember(entry store.Entry) {
	if !entry.Builtin() && !e.remembered[entry.Path] {
		e.remembered[entry.Path] = true
		e.services.ChangeSettings(func(s *store.Settings) { s.Remember(entry.Path) })
	}
}

// warn shows err, if there is one.
func warn(u *ui.UI, err error) {
	if err != nil {
		u.Warn(err.Error())
	}
}
