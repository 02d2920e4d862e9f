package editor

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/handout"
	"tunecade/internal/livefile"
	"tunecade/internal/things"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
)

// A command is a line of a menu and its shortcut, declared once so that the two cannot disagree.
type command struct {
	label    string
	shortcut shortcut
	disabled bool
	do       func()
}

// A shortcut is a letter, wherever the layout puts it, or some other keys by their position. Its zero value is none.
type shortcut struct {
	mods   ui.Mods
	letter rune
	keys   []ebiten.Key
}

func letter(mods ui.Mods, r rune) shortcut { return shortcut{mods: mods, letter: r} }
func keys(all ...ebiten.Key) shortcut      { return shortcut{keys: all} }

func (s shortcut) pressed(u *ui.UI) bool {
	return slices.ContainsFunc(s.keys, u.Pressed) && u.Mods()&s.mods == s.mods || s.letter != 0 && u.Shortcut(s.mods, s.letter)
}

func (s shortcut) String() (text string) {
	if s.mods&ui.Ctrl != 0 {
		text += "Ctrl+"
	}
	if s.mods&ui.Alt != 0 {
		text += "Alt+"
	}
	if s.mods&ui.Shift != 0 {
		text += "Shift+"
	}
	if s.keys != nil {
		text += ui.KeyLabel(s.keys[0])
	}
	if s.letter != 0 {
		text += strings.ToUpper(string(s.letter))
	}
	return text
}

// runKeys runs the first command whose shortcut was pressed.
func runKeys(u *ui.UI, commands []command) {
	for _, c := range commands {
		if !c.disabled && c.shortcut.pressed(u) {
			c.do()
			return
		}
	}
}

func dropMenu(u *ui.UI, anchor ui.Rect, commands []command) {
	items := make([]ui.Item, len(commands))
	for i, c := range commands {
		items[i] = ui.Item{Label: c.label, Hint: c.shortcut.String(), Disabled: c.disabled, Do: c.do}
	}
	u.Menu(anchor, items...)
}

// menuButton cuts a menu's button off the left of a toolbar.
func menuButton(u *ui.UI, bar *ui.Rect, label string, commands []command) {
	b := ui.Button{Label: label, Flat: true}
	if r := bar.CutLeft(u.ButtonWidth(b)); u.Button(r, b) {
		dropMenu(u, r, commands)
	}
}

// fileCommands is the File menu, with a screen's own commands in the middle.
func (e *Editor) fileCommands(u *ui.UI, own ...command) []command {
	commands := []command{
		{"New course", letter(windowKey, 'n'), false, func() { e.newLevel(u, things.Course) }},
		{"New dish", letter(windowKey|ui.Shift, 'n'), false, func() { e.newLevel(u, things.Dish) }},
		{label: "New pack", do: func() { e.newPack(u) }},
		{"Open…", letter(ui.Ctrl, 'o'), false, func() { e.browse(u) }},
	}
	return append(append(commands, own...),
		command{"Start screen", letter(windowKey, 'w'), false, func() { e.goToStart(u) }},
		command{quitLabel, letter(windowKey, 'q'), false, func() { e.quit(u) }})
}

// saving is the Save and Save as commands of a screen that shows file.
func saving(u *ui.UI, file *workfile.File, save func()) []command {
	commands := []command{
		{"Save", letter(ui.Ctrl, 's'), false, save},
		{"Save as…", letter(ui.Ctrl|ui.Shift, 's'), false, func() { tuner.SaveAs(u, file, nil) }},
	}
	if !store.HasFolders && file.Shelf() != store.Packs { // a pack is downloaded by sharing it
		commands = append(commands, command{label: "Download " + string(file.Shelf()), do: func() { download(u, file) }})
	}
	return commands
}

// download hands over a file as it is now, saved or not.
func download(u *ui.UI, file *workfile.File) {
	name := file.Entry().Name
	if file.Entry().Builtin() {
		name = file.SuggestName()
	}
	_, text := livefile.Capture(file.File)
	handout.File(u, name+".toml", text())
}

func undoCommands(h *livefile.History) []command {
	return []command{
		{strings.TrimSpace("Undo " + h.UndoLabel()), letter(ui.Ctrl, 'z'), h.UndoLabel() == "", func() { h.Undo() }},
		{strings.TrimSpace("Redo " + h.RedoLabel()), letter(ui.Ctrl, 'y'), h.RedoLabel() == "", func() { h.Redo() }},
	}
}

// otherRedo is the second shortcut for redo, which is in no menu.
func otherRedo(h *livefile.History) command {
	return command{shortcut: letter(ui.Ctrl|ui.Shift, 'z'), do: func() { h.Redo() }}
}
