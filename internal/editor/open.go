package editor

import (
	"errors"
	"fmt"

	"tunecade/internal/disk"
	"tunecade/internal/editor/model"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest/study"
	"tunecade/internal/replay"
	"tunecade/internal/things"
	"tunecade/internal/tomlfile"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
)

// open opens a file in place of the one of its sort, after asking about unsaved work there.
// It reports whether the file was refused there and then.
func (e *Editor) open(u *ui.UI, file store.File, shelf store.Shelf) (refused bool) {
	load := func() {
		err := e.load(file, shelf)
		warn(u, err)
		refused = err != nil
	}
	if shelf == store.Levels {
		e.confirmLevel(u, load)
	} else {
		tuner.Confirm(u, &e.panel.Preset.File, load)
	}
	return refused
}

// load opens a file with no question. If the file is refused, nothing changes.
func (e *Editor) load(file store.File, shelf store.Shelf) error {
	if file.Member != nil { // a level in a pack is opened as a copy, as a built-in is
		file.Path = ""
	}
	if !file.Builtin() { // saving, when asked about unsaved work, may just have changed it
		data, err := disk.ReadFile(file.Path, tomlfile.MaxBytes)
		if err != nil {
			return err
		}
		file.Data = data
	}
	if replay.Is(file.Data) {
		return fmt.Errorf("%s is a replay; play can show it, or open its level and drop it there", file.Ref())
	}
	delete(e.remembered, file.Path)
	if shelf == store.Presets {
		err := e.panel.Preset.Switch(file)
		if err == nil {
			e.showPreset()
		}
		return err
	}
	if file.Builtin() {
		var err error
		file.Data, err = untitled(file)
		if err != nil {
			return err
		}
	}
	l, err := workfile.NewLevel(e.services.Store, &e.history, file)
	if err == nil {
		e.show(newLevelScreen(e, l), l)
	}
	return err
}

// untitled returns a level's text without its title. A copy made from that is listed under its
// file's name, and so is not taken for the built-in or for another copy.
func untitled(file store.File) ([]byte, error) {
	doc, err := games.Levels.Parse(file.Ref(), file.Data)
	if err == nil {
		doc, err = doc.ChangeHeader(func(l *level.Level) { l.Name = "" })
	}
	if err != nil {
		return nil, err
	}
	return doc.Text(), nil
}

// showPreset brings the preset into view: beside the level if one is open, and otherwise beside a game.
func (e *Editor) showPreset() {
	if s, ok := e.screen.(*levelScreen); ok {
		s.tuning = true
	} else {
		e.show(newPresetScreen(e), nil)
	}
}

func (e *Editor) openEntry(u *ui.UI, shelf store.Shelf, entry store.Entry) {
	file, err := e.services.Store.Find(shelf, entry.Ref())
	warn(u, err)
	if err == nil {
		e.open(u, file, shelf)
	}
}

func (e *Editor) openRef(u *ui.UI, ref string) (refused bool) {
	file, shelf, err := e.services.Store.FindAny(ref)
	warn(u, err)
	return err != nil || e.open(u, file, shelf)
}

const answerFirst = "Answer the question first, then drop the file again"

// openDropped opens the first level or preset, and lays all the replays over the level.
func (e *Editor) openDropped(u *ui.UI, dropped []ui.Dropped) {
	if u.DialogOpen() {
		u.Warn(answerFirst)
		return
	}
	var replays, others []string
	for _, d := range dropped {
		if study.IsNamed(d.Path) || isFolder(d.Path) {
			replays = append(replays, d.Path)
		} else {
			others = append(others, d.Path)
		}
	}
	if len(others) > 0 {
		e.openRef(u, others[0])
	}
	if len(replays) > 0 {
		e.layOver(u, replays...)
	}
}

func blank(sort *level.Sort) store.File {
	return store.File{Entry: store.Entry{Name: sort.Noun}, Data: games.Levels.TOML(model.Blank(sort))}
}

func (e *Editor) restorePreset(draft store.Orphan) error {
	err := e.panel.Preset.Restore(draft)
	if err == nil {
		e.showPreset()
	}
	return err
}

func (e *Editor) restoreLevel(draft store.Orphan) error {
	l, err := workfile.NewLevel(e.services.Store, &e.history, blank(things.Course))
	if err != nil {
		return err
	}
	if err := l.Restore(draft); err != nil {
		return errors.Join(err, l.Discard())
	}
	e.show(newLevelScreen(e, l), l)
	return nil
}
