package editor

import (
	"fmt"
	"path/filepath"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/ownfiles"
	"tunecade/internal/pack"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// startScreen offers a new level, the templates, the presets and the user's own files.
type startScreen struct {
	*Editor
	columns [3]column
}

type column struct {
	title, empty string
	choices      []choice
}

type choice struct {
	name, about string
	tag         string
	open        func(*ui.UI)
}

func newStartScreen(e *Editor) *startScreen {
	yours := column{title: "RECENT AND YOUR OWN", empty: "Files that you open or save will be listed here."}
	templates, presets := column{title: "START FROM A BUILT-IN"}, column{title: "TUNE A PRESET"}
	files, paths := e.services.Store, slices.DeleteFunc(slices.Clone(e.services.Settings.Recent), func(path string) bool { return !disk.Exists(path) })
	var packs []choice
	for _, entry := range files.List(store.Packs) {
		if !entry.Builtin() {
			if !slices.Contains(paths, disk.Absolute(entry.Path)) {
				paths = append(paths, entry.Path)
			}
		} else if p, err := files.Pack(entry.Ref()); err == nil {
			packs = append(packs, choice{p.Name, p.Description, "pack", func(u *ui.UI) { e.openPack(u, entry.Ref()) }})
		}
	}
	for _, entry := range files.List(store.Levels) {
		if !entry.Builtin() {
			if !slices.Contains(paths, disk.Absolute(entry.Path)) {
				paths = append(paths, entry.Path)
			}
		} else if l, err := files.Level(entry.Ref()); err == nil {
			templates.choices = append(templates.choices, choice{l.Name, l.Description, games.Levels.Of(l.Game).Sort.Noun, func(u *ui.UI) { e.openEntry(u, store.Levels, entry) }})
		}
	}
	templates.choices = append(templates.choices, packs...)
	for _, path := range paths {
		yours.choices = append(yours.choices, choice{store.EntryAt(path).Name, either(store.HasFolders, filepath.Dir(path), "Kept in this browser"), either(pack.IsAt(path), "pack", ""), func(u *ui.UI) { e.openRef(u, path) }})
	}
	for _, entry := range files.List(store.Presets) {
		c := choice{entry.Name, "It has a problem; open it to see where", "", func(u *ui.UI) { e.openEntry(u, store.Presets, entry) }}
		if p, err := files.Preset(entry.Ref()); err == nil {
			c.about = p.Description
		}
		if open := e.panel.Preset; entry == open.Entry() && open.Dirty() {
			c.about, c.open = "Open, with unsaved changes", func(*ui.UI) { e.showPreset() }
		}
		presets.choices = append(presets.choices, c)
	}
	return &startScreen{e, [...]column{yours, templates, presets}}
}

func (*startScreen) leave() {}

func (s *startScreen) frame(u *ui.UI, r ui.Rect) {
	const gap = 16
	u.Fill(r, 0, ui.Backdrop)
	r = r.Centred(min(r.W-48, 1120), min(r.H-40, 860))
	top := r.CutTop(44)
	u.Text(top, "Tunecade editor", ui.Style{Size: 28, Weight: ui.Display})
	r.CutTop(12)
	u.Navigable(func() {
		cards := r.CutTop(min(170, r.H*0.27))
		sorts := games.Sorts()
		for i, sort := range sorts {
			s.newCard(u, cards.Column(i, len(sorts)+2, gap), sort)
		}
		s.packCard(u, cards.Column(len(sorts), len(sorts)+2, gap))
		s.openCard(u, cards.Column(len(sorts)+1, len(sorts)+2, gap))
		r.CutTop(gap)
		for i := range s.columns {
			s.columns[i].show(u, r.Column(i, len(s.columns), gap))
		}
		if u.Button(top.CutRight(120).Pad(0, 6), ownfiles.Button) {
			s.showOwnFiles(u)
		}
		if !store.HasFolders && u.Button(top.CutRight(170).Pad(ui.Gap, 6), ui.Button{Label: quitLabel}) {
			s.quit(u)
		}
	})
	runKeys(u, s.fileCommands(u))
}

func (e *Editor) showOwnFiles(u *ui.UI) {
	preset := &e.panel.Preset.File
	changed := func() {
		e.remembered[preset.Entry().Path] = true // a new name keeps the old one's place
		e.show(newStartScreen(e), nil)
	}
	dialog := ownfiles.Dialog{Services: e.services, Preset: preset, Changed: changed}
	dialog.Show(u)
}

// card is a large button, and returns the room above its label.
func card(u *ui.UI, r ui.Rect, label string) (room ui.Rect, pressed bool) {
	pressed = u.Button(r, ui.Button{Name: label})
	u.Text(r.CutBottom(38).Pad(12, 0), label, ui.Style{Size: ui.Large, Weight: ui.Bold})
	return r.Pad(6, 3).Moved(0, 3), pressed
}

func (s *startScreen) newCard(u *ui.UI, r ui.Rect, sort *level.Sort) {
	room, pressed := card(u, r, "New "+sort.Noun)
	s.picture(u, room, sort.Noun, func() (*sim.World, num.Box) {
		w := games.Spec{Game: games.With(sort)[0], Seed: 5, Tuning: tuning.Default()}.NewWorld()
		return w, num.BoxAt(archetypes.Players.In(w)[0].Sub(num.V(250, 120)), num.V(600, 250))
	})
	if pressed {
		s.newLevel(u, sort)
	}
}

func (s *startScreen) packCard(u *ui.UI, r ui.Rect) {
	const levels = 3
	room, pressed := card(u, r, "New pack")
	u.Fill(room, ui.Corner-2, ui.Sunken)
	path := room.Moved(0, -14).Centred(min(130, room.W-24), 26)
	u.Fill(path.Centred(path.W*(levels-1)/levels, 2), 0, ui.Border)
	for i := range levels {
		stop := path.Column(i, levels, 0)
		u.Dot(stop.Centre(), 13, ui.Accent)
		u.Text(stop, fmt.Sprint(i+1), ui.Style{Weight: ui.Bold, Colour: ui.Backdrop, Align: ui.Centre})
	}
	u.Text(room.Moved(0, 22), "Several levels, sent as one", ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Centre})
	if pressed {
		s.newPack(u)
	}
}

func (s *startScreen) openCard(u *ui.UI, r ui.Rect) {
	room, pressed := card(u, r, "Open…")
	u.Fill(room, ui.Corner-2, ui.Sunken)
	u.Icon(room.Moved(0, -14).Centre(), 30, ui.IconSearch, ui.Muted)
	u.Text(room.Moved(0, 22), "Ctrl+O, or drop a file here", ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Centre})
	if pressed {
		s.browse(u)
	}
}

func (c *column) show(u *ui.UI, r ui.Rect) {
	const rowHeight = 44
	u.Fill(r, ui.Corner, ui.Surface)
	r = r.Inset(6)
	u.Text(r.CutTop(28).Pad(8, 0), c.title, heading)
	if len(c.choices) == 0 {
		u.Paragraph(r.Inset(8), c.empty, ui.Style{Colour: ui.Faint})
	}
	u.List(r, c.title, len(c.choices), rowHeight, func(i int, row ui.Rect) {
		choice := c.choices[i]
		pressed := u.Button(row, ui.Button{Name: choice.name, Flat: true, Tip: choice.about})
		row = row.Pad(8, 5)
		title := row.CutTop(18)
		u.Text(title.CutRight(u.TextWidth(choice.tag, faint)+1), choice.tag, faint)
		u.Text(title, choice.name, ui.Style{Weight: ui.Bold})
		u.Text(row, choice.about, ui.Style{Size: ui.Small, Colour: ui.Muted})
		if pressed {
			choice.open(u)
		}
	})
}
