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
	"tunecade/internal/ownfiles"
	"tunecade/internal/pack"
	"tunecade/internal/playtest/study"
	"tunecade/internal/replay"
	"tunecade/internal/things"
	"tunecade/internal/tomlfile"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
)

// open opens a file in place of the one of its sort, after asking about unsaved work there.
// While a pack is open, that takes a copy instead. It reports whether the file was refused there and then.
func (e *Editor) open(u *ui.UI, file store.File, shelf store.Shelf) (refused bool) {
	if e.pack != nil && file.Member == nil && !replay.Is(file.Data) {
		err := e.pack.take(u, file, shelf)
		warn(u, err)
		return err != nil
	}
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
	if file.Member != nil {
		return e.loadMember(file)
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
	if file.Builtin() { // with no title, a copy is listed under its file's name, and is not taken for the built-in
		var err error
		file.Data, err = workfile.Titled(file.Ref(), file.Data, "")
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

// loadMember opens a pack, and then one of its levels. If that cannot be opened, the pack's screen says why.
func (e *Editor) loadMember(file store.File) error {
	if err := e.loadPack(file.Pack.Entry.Ref()); err != nil {
		return err
	}
	if m := e.pack.outline.Find(file.Member.File); m != nil {
		_ = e.pack.visit(m)
	}
	return nil
}

// showPreset brings the preset into view: beside the level if one is open, and otherwise beside a game.
func (e *Editor) showPreset() {
	if s, ok := e.screen.(*levelScreen); ok {
		s.tuning = true
	} else if e.pack == nil {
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

func (e *Editor) openPack(u *ui.UI, ref string) (refused bool) {
	e.confirmLevel(u, func() {
		err := e.loadPack(ref)
		warn(u, err)
		refused = err != nil
	})
	return refused
}

func (e *Editor) importer() ownfiles.Importer {
	return ownfiles.Importer{Services: e.services, Changed: e.takeInShelves}
}

// takeInShelves shows files that have been added or removed from elsewhere.
func (e *Editor) takeInShelves() {
	if _, atStart := e.screen.(*startScreen); atStart {
		e.show(newStartScreen(e), nil)
	}
}

func (e *Editor) openRef(u *ui.UI, ref string) (refused bool) {
	if e.importer().OfferDropped(u, ui.Dropped{Path: ref}) {
		return false
	}
	if e.services.Store.IsPack(ref) {
		return e.openPack(u, ref)
	}
	file, shelf, err := e.services.Store.FindAny(ref)
	warn(u, err)
	return err != nil || e.open(u, file, shelf)
}

const answerFirst = "Answer the question first, then drop the file again"

// openDropped opens the first level, preset or pack, or adds them all to the open pack, and lays all the replays over their levels.
func (e *Editor) openDropped(u *ui.UI, dropped []ui.Dropped) {
	if e.importer().OfferDropped(u, dropped[0]) {
		return
	}
	if u.DialogOpen() {
		u.Warn(answerFirst)
		return
	}
	var replays, others []string
	for _, d := range dropped {
		if d.Path == "" && d.Folder != nil {
			warn(u, e.shelveFolder(u, d))
			return
		}
		if study.IsNamed(d.Path) || isFolder(d.Path) && (e.level != nil || e.pack != nil) && !holdsPack(d.Path) {
			replays = append(replays, d.Path)
		} else {
			others = append(others, d.Path)
		}
	}
	for _, path := range others {
		e.openRef(u, path)
		if e.pack == nil || u.DialogOpen() || pack.IsAt(path) {
			break
		}
	}
	if len(replays) > 0 {
		e.layOver(u, replays...)
	}
}

// shelveFolder makes a pack's folder one of the user's own packs, and opens that. A browser cannot write back to a folder.
func (e *Editor) shelveFolder(u *ui.UI, d ui.Dropped) error {
	read, err := pack.Read(d.Name, d.Folder)
	if read == nil {
		return err
	}
	kept, err := e.services.Store.AddPack(d.Name, read)
	if err == nil {
		e.openPack(u, kept.Entry.Path)
	}
	return err
}

// holdsPack reports whether a folder has a pack.toml, good or bad.
func holdsPack(folder string) bool {
	p, err := pack.Open(folder)
	_, faulty := errors.AsType[tomlfile.Problems](err)
	return p != nil || faulty
}

// newLevel opens a blank level, in the pack if one is open.
func (e *Editor) newLevel(u *ui.UI, sort *level.Sort) {
	if e.pack != nil {
		e.pack.addBlank(u, sort)
	} else {
		e.open(u, blank(sort), store.Levels)
	}
}

func blank(sort *level.Sort) store.File {
	return store.File{Entry: store.Entry{Name: sort.Noun}, Data: games.Levels.TOML(model.Blank(sort))}
}

func (e *Editor) restorePreset(draft store.Orphan) error {
	err := e.preset.Restore(draft)
	if err == nil {
		e.showPreset()
	}
	return err
}

func (e *Editor) restoreLevel(draft store.Orphan) error {
	if draft.Shelf == store.Packs {
		return e.restorePack(draft)
	}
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
