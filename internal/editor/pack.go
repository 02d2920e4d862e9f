package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/editor/model"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/pack"
	"tunecade/internal/playtest/study"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
)

// packScreen lists a pack's levels. It lasts for as long as the pack is open, behind the screens that edit and play them.
type packScreen struct {
	*Editor
	file    *workfile.Pack
	outline model.Outline
	survey  model.Survey
	row     int // the selected one
	list    packList
	mending mending
	replays []study.Source // that have been dropped, for each level to find its own among
}

const blankTitle = "My pack"

// blankPack is a pack with one empty chapter.
func blankPack() (store.Pack, error) {
	p, err := pack.New(blankTitle)
	if err == nil {
		p, err = p.AddChapter("Chapter 1")
	}
	return store.Pack{Pack: p, Entry: store.Entry{Name: "pack"}}, err
}

func (e *Editor) newPack(u *ui.UI) {
	e.confirmLevel(u, func() {
		p, err := blankPack()
		if err == nil {
			err = e.showPack(p)
		}
		if err == nil {
			u.Edit(titleField)
		}
		warn(u, err)
	})
}

// loadPack opens a pack with no question, even if its members are at fault. If it is refused, nothing changes.
func (e *Editor) loadPack(ref string) error {
	p, err := e.services.Store.Pack(ref)
	if p.Pack == nil {
		return err
	}
	if p.Entry.Builtin() { // so that the copy is not taken for it
		p.Pack, err = p.WithTitle("My "+strings.ToLower(p.Name), p.Description)
		if err != nil {
			return err
		}
	}
	return e.showPack(p)
}

func (e *Editor) showPack(p store.Pack) error {
	file, err := workfile.NewPack(e.services.Store, p)
	if err == nil {
		e.showPackFile(file)
	}
	return err
}

func (e *Editor) showPackFile(file *workfile.Pack) {
	s := &packScreen{Editor: e, file: file}
	e.show(s, nil)
	e.pack = s
	delete(e.remembered, file.Entry().Path)
	s.refresh()
	s.choose(1)
}

func (e *Editor) restorePack(draft store.Orphan) error {
	p, err := blankPack()
	if err != nil {
		return err
	}
	file, err := workfile.NewPack(e.services.Store, p)
	if err == nil {
		err = file.Restore(draft)
	}
	if err != nil {
		return err
	}
	e.showPackFile(file)
	if m := e.pack.outline.Find(draft.Level); m != nil {
		_ = e.pack.visit(m) // if it cannot be opened, the pack's screen says why
	}
	return nil
}

func (s *packScreen) leave() { s.survey.Stop() }

// refresh lays the pack out again if it has changed.
func (s *packScreen) refresh() {
	if now := s.file.Value(); now != s.outline.Pack {
		s.outline = model.OutlineOf(now)
		s.row = max(0, min(s.row, len(s.outline.Rows)-1))
	}
}

// choose selects a row, and brings it into view.
func (s *packScreen) choose(row int) {
	s.row, s.list.reveal = max(0, min(row, len(s.outline.Rows)-1)), true
}

func (s *packScreen) chooseAt(at pack.Place) {
	s.refresh()
	s.choose(s.outline.Row(at))
}

// place is that of the selected row, or of where the first chapter would be.
func (s *packScreen) place() pack.Place {
	if len(s.outline.Rows) == 0 {
		return pack.Place{Level: model.Heading}
	}
	return s.outline.Rows[s.row]
}

// member is the selected level, or nil.
func (s *packScreen) member() *pack.Member { return s.outline.At(s.place()) }

func titleOfMember(m *pack.Member) string {
	if m.Level == nil {
		return m.Name()
	}
	return cmp.Or(strings.TrimSpace(m.Level.Name), m.Name())
}

func (s *packScreen) title() string { return cmp.Or(s.outline.Name, s.file.Entry().Name) }

// visit opens a level in the pack, with the pack's preset. One that cannot be opened is only selected.
func (s *packScreen) visit(m *pack.Member) error {
	at, _ := s.outline.PlaceOf(m.File)
	s.chooseAt(at)
	if m.Data == nil {
		return s.faultIn(m)
	}
	if err := s.faultIn(s.outline.PresetFile); err != nil {
		return err
	}
	l, preset, err := s.file.OpenLevel(m)
	if err == nil {
		s.change(newLevelScreen(s.Editor, l), l, &session.Values{Preset: preset})
	}
	return err
}

// comeBack shows the pack again, with the edits to the level that was open.
func (s *packScreen) comeBack(u *ui.UI) (came bool) {
	s.screen.leave()
	file, err := s.file.CloseLevel()
	warn(u, err)
	if err != nil {
		return false
	}
	s.change(s, nil, s.preset)
	s.refresh()
	if at, listed := s.outline.PlaceOf(file); listed {
		s.chooseAt(at)
	}
	return true
}

// leaveStranded comes back from a level that is no longer in the pack, where it would look saved.
func (s *packScreen) leaveStranded(u *ui.UI) {
	if !s.file.Stranded() {
		return
	}
	name := s.level.Entry().Name
	if s.comeBack(u) {
		u.Warn("The pack no longer has " + name + " as it was open here. Ctrl+Z brings it back")
	}
}

func (s *packScreen) frame(u *ui.UI, r ui.Rect) {
	s.refresh()
	u.Fill(r, 0, ui.Backdrop)
	s.toolbar(u, toolbar(u, &r))
	hints := r.CutBottom(ui.Row + 4)
	u.Panel(hints)
	u.Fill(hints.CutTop(1), 0, ui.Border)
	showHints(u, hints.Pad(ui.Gap, 3), [][2]string{
		{"Enter", "edit"}, {"Drag", "reorder"}, {"Shift+↑↓", "move"}, {"P", "play from here"}, {"F2", "rename"}, {"Ctrl+D", "duplicate"}, {"Delete", "remove"},
	})
	s.side(u, r.CutRight(max(240, min(300, r.W*0.25))))
	r = r.Inset(ui.Margin)
	s.banners(u, &r)
	if len(s.outline.Members) > 1 {
		s.curve(u, r.CutBottom(min(140, r.H*0.26)))
		r.CutBottom(ui.Gap)
	}
	u.PlaceNotices(r.Pad(0, ui.Row+18))
	inView := s.showList(u, r)
	if u.DialogOpen() { // sharing waits for the verdicts of all
		inView = nil
	}
	if s.screen != s {
		return
	}
	s.survey.Poll(s.outline.Members, inView, s.file.Tuning())
	u.Expose("levels", float64(len(s.outline.Members)))
	s.keys(u)
}

func (s *packScreen) toolbar(u *ui.UI, bar ui.Rect) {
	menuButton(u, &bar, "File", s.saveCommands(u))
	menuButton(u, &bar, "Edit", s.editCommands(u))
	menuButton(u, &bar, "Pack", s.packCommands(u))
	empty := len(s.outline.Members) == 0
	play := ui.Button{Label: "Play", Icon: ui.IconPlay, Primary: !empty, Disabled: empty, Tip: "Play the pack through (F5). P plays from the selected level"}
	if u.Button(bar.CutRight(78), play) {
		s.playFrom(u, 0)
	}
	bar.CutRight(6)
	if u.Button(bar.CutRight(72), ui.Button{Label: "Share", Disabled: empty, Tip: "Hand the pack to someone, as a link or a file"}) {
		s.share(u)
	}
	bar.CutRight(6)
	if u.Button(bar.CutRight(64), ui.Button{Label: "Save", Tip: "Save the pack and all its levels (Ctrl+S)"}) {
		tuner.Save(u, &s.file.File, nil)
	}
	bar.CutRight(ui.Gap)
	ui.UndoButtons(u, &bar, s.file.History())
	s.refresh()
	showTitle(u, bar, s.title(), &s.file.File)
}

// banners cuts off r what is wrong with the pack as a whole.
func (s *packScreen) banners(u *ui.UI, r *ui.Rect) {
	ui.ShowProblem(u, r, s.file.Problem())
	if gone := s.file.Gone(); len(gone) > 0 {
		ui.ShowProblem(u, r, fmt.Errorf("cannot find %.200s; saving will write it again", strings.Join(gone, ", ")))
	}
	if s.file.Clashing() {
		text := "Changed both here and outside: " + strings.Join(s.file.Clashes(), ", ")
		if delisted := s.file.Delisted(); len(delisted) > 0 {
			others := slices.DeleteFunc(slices.Clone(s.file.Clashes()), func(file string) bool { return file == pack.Manifest })
			text = "Edited here, but taken out of the pack or changed outside: " + strings.Join(slices.Concat(delisted, others), ", ")
		}
		text += ". Taking the file's version can be undone."
		ui.AskWhichToKeep(u, r, text, func(keepMine bool) { warn(u, s.file.Resolve(keepMine)) })
	}
}
