package editor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"tunecade/assets"
	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/pack"
	"tunecade/internal/page"
	"tunecade/internal/playtest/study"
	"tunecade/internal/replay"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// windowKey goes with N, W and Q. A browser keeps Ctrl with those for itself.
const windowKey = ui.Alt

const quitLabel = "Back to the game"

// LargestFile is the size in bytes of the largest file that the editor opens.
const LargestFile = max(store.MaxBackupBytes, pack.MaxZipBytes, replay.MaxSetBytes, tomlfile.MaxBytes)

// InPage is the editor in a web page, where an address takes the place of the command line.
type InPage struct {
	*Editor
	page    page.Page
	address link.Edit // as in the address bar
	linked  link.Edit // the address that brought linkedLevel, which has no file

	linkedLevel *workfile.Level
}

// In joins the editor to its page.
func (e *Editor) In(p page.Page) *InPage {
	rescue := func() {
		for _, f := range e.files() {
			f.Rescue()
		}
	}
	p.Listen(rescue, rescue)
	e.chooseFile = p.ChooseFile
	return &InPage{Editor: e, page: p}
}

// Frame is [Editor.Frame], after what has happened in the page.
func (p *InPage) Frame(u *ui.UI) error {
	var files []page.Event
	for _, event := range p.page.Poll(slices.ContainsFunc(p.files(), (*workfile.File).Dirty)) {
		switch {
		case event.Link != "":
			warn(u, p.follow(u, event.Link))
		case event.File != "":
			files = append(files, event)
		case event.Notice != "":
			u.Notify(event.Notice)
		case event.Shelved:
			p.takeInShelves()
		}
	}
	if len(files) > 0 {
		p.receive(u, files)
	}
	p.panel.Actions = []ui.Item{{Label: "Download preset", Do: func() { download(u, &p.panel.Preset.File) }}}
	p.showAddress()
	return p.Editor.Frame(u)
}

// follow opens what an address names.
func (p *InPage) follow(u *ui.UI, fragment string) error {
	edit, err := link.ReadEdit(fragment)
	p.address = link.Edit{Text: fragment} // so that what is then open takes its place
	if err != nil {
		return err
	}
	if edit.Preset != "" {
		p.openNamed(u, store.Presets, edit.Preset)
	}
	switch {
	case edit.Text != "":
		before := p.level
		p.open(u, store.File{Entry: store.Entry{Name: cmp.Or(store.NameFor(edit.Level), "level")}, Data: []byte(edit.Text)}, store.Levels)
		if p.level != before {
			p.linked, p.linkedLevel = edit, p.level
		}
	case edit.Level != "":
		p.openNamed(u, store.Levels, edit.Level)
	}
	return nil
}

func (p *InPage) openNamed(u *ui.UI, shelf store.Shelf, ref string) {
	if shelf == store.Levels && p.services.Store.IsPack(ref) {
		p.openPack(u, ref)
		return
	}
	file, err := p.services.Store.Find(shelf, ref)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		u.Warn(fmt.Sprintf("This browser has no %s called %s", shelf, store.EntryAt(ref).Name))
	case err != nil:
		warn(u, err)
	default:
		p.open(u, file, shelf)
	}
}

// showAddress keeps what is open in the address bar, so that a reload comes back to it.
func (p *InPage) showAddress() {
	var now link.Edit
	switch {
	case p.pack != nil:
		now.Level = p.pack.file.Ref()
	case p.level == nil:
	case !p.level.Entry().Builtin() || slices.Contains(assets.LevelNames(), p.level.Entry().Name):
		now.Level = p.level.Entry().Ref()
	case p.level == p.linkedLevel:
		now = p.linked
	}
	_, atStart := p.screen.(*startScreen)
	now.Preset = ""
	if preset := p.panel.Preset.Entry(); !atStart && p.pack == nil && preset.Stamp == "" && preset.Name != tuning.DefaultName {
		now.Preset = preset.Ref()
	}
	if now != p.address {
		p.address = now
		p.page.SetLink(now.Fragment())
	}
}

// receive puts the files that were dropped or chosen on their shelves and opens the first, unless
// an open pack takes them. Replays are laid over the level.
func (p *InPage) receive(u *ui.UI, files []page.Event) {
	if p.importer().OfferZip(u, files[0].Data) {
		return
	}
	if u.DialogOpen() {
		u.Warn(answerFirst)
		return
	}
	var replays []study.Source
	var kept []func()
	for _, f := range files {
		if replay.IsSet(f.Data) {
			inSet, err := study.InSet(f.File, f.Data)
			warn(u, err)
			replays = append(replays, inSet...)
			continue
		}
		if study.IsNamed(f.File) || replay.Is(f.Data) {
			replays = append(replays, study.Source{Name: f.File, Read: func() ([]byte, error) { return f.Data, nil }})
			continue
		}
		if p.pack != nil && !pack.IsZip(f.Data) {
			p.open(u, store.File{Entry: store.Entry{Name: store.EntryAt(f.File).Name, Path: f.File}, Data: f.Data}, store.ShelfOf(f.Data))
			continue
		}
		open, err := p.keep(u, f.File, f.Data)
		warn(u, err)
		if err == nil {
			kept = append(kept, open)
		}
	}
	if len(kept) > 0 {
		kept[0]()
	}
	if len(replays) > 0 {
		study.Sort(replays)
		p.laySources(u, replays)
	}
}

// keep gives a level, a preset or a pack a place among the user's own, and returns what opens it.
func (p *InPage) keep(u *ui.UI, name string, data []byte) (open func(), err error) {
	files, like := p.services.Store, store.EntryAt(name).Name
	if pack.IsZip(data) {
		read, err := pack.ReadZip(name, data)
		if read == nil {
			return nil, err
		}
		kept, err := files.AddPack(like, read)
		return func() { p.openRef(u, kept.Entry.Path) }, err
	}
	shelf := store.ShelfOf(data)
	if shelf == store.Levels {
		_, err = games.Levels.Parse(name, data)
	} else {
		_, err = tuning.ReadPreset(name, data)
	}
	if err != nil {
		return nil, err
	}
	kept, err := files.Keep(shelf, like, data)
	warn(u, err) // it opens even so
	return func() { p.open(u, kept, shelf) }, nil
}
