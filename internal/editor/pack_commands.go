package editor

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/editor/model"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/pack"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
)

func (s *packScreen) saveCommands(u *ui.UI) []command {
	commands := saving(u, &s.file.File, func() { tuner.Save(u, &s.file.File, nil) })
	return s.fileCommands(u, append(commands, s.shareCommand(u))...)
}

func (s *packScreen) shareCommand(u *ui.UI) command {
	return command{"Share the pack…", letter(ui.Ctrl|ui.Shift, 'e'), len(s.outline.Members) == 0, func() { s.share(u) }}
}

func (s *packScreen) editCommands(u *ui.UI) []command {
	m, none := s.member(), len(s.outline.Rows) == 0
	step := func(by int) func() { return func() { s.move(u, s.outline.Step(s.place(), by)) } }
	return append(undoCommands(s.file.History()),
		command{"Edit the level", keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter), m == nil, func() { warn(u, s.visit(m)) }},
		command{"Rename", keys(ebiten.KeyF2), none, func() { u.Edit(either(m == nil, chapterField, levelField)) }},
		command{"Duplicate", letter(ui.Ctrl, 'd'), m == nil || m.Data == nil, func() { warn(u, s.duplicate(m)) }},
		command{"Move up", shortcut{mods: ui.Shift, keys: []ebiten.Key{ebiten.KeyUp}}, none, step(-1)},
		command{"Move down", shortcut{mods: ui.Shift, keys: []ebiten.Key{ebiten.KeyDown}}, none, step(1)},
		command{"Remove", keys(ebiten.KeyDelete, ebiten.KeyBackspace), none, func() { s.remove(u) }})
}

func (s *packScreen) packCommands(u *ui.UI) []command {
	empty, m := len(s.outline.Members) == 0, s.member()
	return []command{
		{"Play from the start", keys(ebiten.KeyF5), empty, func() { s.playFrom(u, 0) }},
		{"Play from here", letter(ui.Plain, 'p'), empty, func() { s.playFrom(u, s.outline.Before(s.row)) }},
		{"Add a chapter", letter(ui.Plain, 'c'), false, func() { s.addChapter(u) }},
		{"Share this level…", letter(ui.Ctrl, 'e'), m == nil || m.Level == nil || s.file.Tuning() == nil, func() {
			s.shareLevel(u, m.Name(), m.Data, s.file.PlayedWith().Name, s.file.Tuning())
		}},
	}
}

func (s *packScreen) keys(u *ui.UI) {
	if s.list.dragging {
		return
	}
	const page = 10 // rows
	all := len(s.outline.Rows)
	for key, by := range map[ebiten.Key]int{ebiten.KeyUp: -1, ebiten.KeyDown: 1, ebiten.KeyPageUp: -page, ebiten.KeyPageDown: page, ebiten.KeyHome: -all, ebiten.KeyEnd: all} {
		if u.Repeated(key) && u.Mods() == ui.Plain {
			s.choose(s.row + by)
		}
	}
	runKeys(u, slices.Concat(s.saveCommands(u), s.editCommands(u), s.packCommands(u), []command{otherRedo(s.file.History())}))
}

// edit changes the pack, as one step of its undo.
func (s *packScreen) edit(label string, change func(*pack.Pack) (*pack.Pack, error)) error {
	defer s.refresh()
	return s.file.Edit(label, change)
}

// move puts the selected level or chapter at another place.
func (s *packScreen) move(u *ui.UI, to pack.Place) {
	from := s.place()
	warn(u, s.edit("move", func(p *pack.Pack) (*pack.Pack, error) { return model.Move(p, from, to) }))
	s.chooseAt(to)
}

func (s *packScreen) remove(u *ui.UI) {
	at, m := s.place(), s.member()
	what := fmt.Sprintf("the chapter and its %s", count(len(s.outline.Chapters[at.Chapter].Levels), "level"))
	remove := func(p *pack.Pack) (*pack.Pack, error) { return p.RemoveChapter(at.Chapter) }
	if m != nil {
		what = titleOfMember(m)
		remove = func(p *pack.Pack) (*pack.Pack, error) { return p.RemoveLevel(at) }
	}
	announce(u, "Removed "+what+". Ctrl+Z undoes that", s.edit("removal", remove))
	if m != nil && s.place().Chapter != at.Chapter { // it was its chapter's last
		s.choose(s.row - 1)
	}
}

func (s *packScreen) addChapter(u *ui.UI) {
	chapter := len(s.outline.Chapters)
	warn(u, s.edit("new chapter", func(p *pack.Pack) (*pack.Pack, error) { return p.AddChapter(fmt.Sprint("Chapter ", chapter+1)) }))
	s.choose(len(s.outline.Rows))
}

// add puts a level below the selected row, and selects it.
func (s *packScreen) add(like string, text []byte) error {
	at := model.After(s.place())
	err := s.file.AddLevel(at, like, text)
	if err == nil {
		s.chooseAt(at)
	}
	return err
}

// addBlank adds a new level and opens it.
func (s *packScreen) addBlank(u *ui.UI, sort *level.Sort) {
	if !s.comeBack(u) {
		return
	}
	file := blank(sort)
	err := s.add(file.Name, file.Data)
	if err == nil {
		err = s.visit(s.member())
	}
	warn(u, err)
}

// duplicate adds a copy of a level, under a title that tells the two apart.
func (s *packScreen) duplicate(m *pack.Member) error {
	title := titleOfMember(m) + " copy"
	text, err := workfile.Titled(m.File, m.Data, title)
	if err != nil {
		return err
	}
	return s.add(title, text)
}

// take makes a copy of a level or a preset part of the pack. A level that has the name of a missing or bad one takes its place.
func (s *packScreen) take(u *ui.UI, file store.File, shelf store.Shelf) error {
	if shelf == store.Presets {
		err := s.file.UsePreset(file)
		if err == nil {
			u.Notify("The pack is now played with " + file.Name)
		}
		return err
	}
	if _, err := games.Levels.Parse(file.Ref(), file.Data); err != nil || !s.comeBack(u) {
		return err
	}
	awaited := func(m *pack.Member) bool { return m.Problem != nil && disk.SameName(m.Name(), file.Name) }
	i := slices.IndexFunc(s.outline.Members, awaited)
	if i < 0 {
		return s.add(file.Name, file.Data)
	}
	at, _ := s.outline.PlaceOf(s.outline.Members[i].File)
	s.chooseAt(at)
	return s.setLevel(file.Data)
}

// setLevel gives the selected level other contents.
func (s *packScreen) setLevel(text []byte) error {
	return s.edit("mending", func(p *pack.Pack) (*pack.Pack, error) { return p.SetLevel(s.place(), text) })
}

// chooseFrom drops a menu of a shelf's files, each of which the pack can take.
func (s *packScreen) chooseFrom(u *ui.UI, anchor ui.Rect, shelf store.Shelf) {
	items := []ui.Item{{Label: "From a file…", Do: func() { s.browse(u) }}}
	var builtins []ui.Item
	for _, entry := range s.services.Store.List(shelf) {
		item := ui.Item{Label: entry.Name, Do: func() { s.openEntry(u, shelf, entry) }}
		if entry.Builtin() {
			item.Hint = "built in"
			builtins = append(builtins, item)
		} else {
			items = append(items, item)
		}
	}
	u.Menu(anchor, append(items, builtins...)...)
}

// count is a number and its noun.
func count(n int, noun string) string { return fmt.Sprint(n, " ", noun, either(n == 1, "", "s")) }

// announce says how something went.
func announce(u *ui.UI, success string, err error) {
	warn(u, err)
	if err == nil {
		u.Notify(success)
	}
}
