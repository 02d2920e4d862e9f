package editor

import (
	"os"
	"path/filepath"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/playtest/study"
	"tunecade/internal/ui"
)

// browser is the Open dialog: one folder's folders, TOML files, zips and replays, under a path that can be typed.
type browser struct {
	*Editor
	folder  string
	entries []string // a folder's name ends in a separator
	opened  bool
}

const (
	browserList = "Files"
	separator   = string(filepath.Separator)
)

// browse asks for a file to open, starting beside the latest one.
func (e *Editor) browse(u *ui.UI) {
	if e.chooseFile != nil {
		e.chooseFile()
		return
	}
	b := &browser{Editor: e}
	if recent := e.services.Settings.Recent; len(recent) == 0 || b.enter(u, filepath.Dir(recent[0])) != nil {
		warn(u, b.enter(u, "."))
	}
	u.Dialog(func() bool { return b.frame(u) })
}

func (b *browser) enter(u *ui.UI, folder string) error {
	found, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	folders, files := []string{".." + separator}, []string{}
	for _, entry := range found {
		switch name := entry.Name(); {
		case store.IsTOML(name) || study.IsNamed(name) || strings.EqualFold(filepath.Ext(name), pack.Suffix):
			files = append(files, name)
		case isFolder(filepath.Join(folder, name)) && !strings.HasPrefix(name, "."):
			folders = append(folders, name+separator)
		}
	}
	b.folder, b.entries = disk.Absolute(folder), append(folders, files...)
	u.ScrollTo(browserList, 0)
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// choose enters a folder or opens a file.
func (b *browser) choose(u *ui.UI, path string) error {
	path = strings.TrimSpace(path)
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.folder, path)
	}
	if isFolder(path) {
		return b.enter(u, path)
	}
	if study.IsNamed(path) {
		b.opened = !b.layOver(u, path)
	} else {
		b.opened = !b.openRef(u, path)
	}
	return nil
}

func (b *browser) frame(u *ui.UI) (done bool) {
	r := u.Screen().Centred(560, min(460, u.Screen().H-40))
	u.Card(r)
	r = r.Inset(20)
	title := either(b.level == nil, "Open a level, a preset or a pack", "Open a level, a preset, a pack or replays")
	u.Text(r.CutTop(26), either(b.pack == nil, title, "Add a level or a preset, or open another pack"), ui.Style{Size: 19, Weight: ui.Bold})
	r.CutTop(10)
	u.Field(r.CutTop(ui.Row+4), ui.Field{Name: "Path", Text: b.folder, Tip: "Type a folder or a file", Commit: func(text string) error { return b.choose(u, text) }})
	r.CutTop(ui.Gap)
	foot := r.CutBottom(32)
	r.CutBottom(ui.Gap)
	u.Fill(r, ui.Corner, ui.Sunken)
	entries := b.entries
	u.List(r.Inset(4), browserList, len(entries), ui.Row, func(i int, row ui.Rect) {
		if u.Button(row, ui.Button{Label: entries[i], Flat: true, Left: true}) {
			warn(u, b.choose(u, entries[i]))
		}
	})
	cancelled := u.Button(foot.CutRight(90), ui.Button{Label: "Cancel"})
	foot.CutRight(ui.Gap)
	all := ui.Button{Label: "All replays here", Tip: "Lay the replays in and under this folder over their levels"}
	if (b.level != nil || b.pack != nil) && u.Button(foot.CutRight(160), all) {
		b.opened = !b.layOver(u, b.folder)
	}
	u.Text(foot, "A file can also be dropped on the window.", faint)
	return cancelled || b.opened || u.Back()
}
