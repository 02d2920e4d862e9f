package editor

import (
	"cmp"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/files/workfile"
	"tunecade/internal/ui"
)

var gridSizes = []float64{5, 10, 20, 35, 70}

func (s *levelScreen) toolbar(u *ui.UI, bar ui.Rect) {
	if p := s.pack; p != nil {
		back := ui.Button{Label: "Pack", Name: "Back to the pack", Icon: ui.IconLeft, Tip: "Back to " + p.title() + ", with your edits (Ctrl+B)"}
		if u.Button(bar.CutLeft(u.ButtonWidth(back)), back) && p.comeBack(u) {
			return
		}
		bar.CutLeft(4)
	}
	menuButton(u, &bar, "File", s.saveCommands(u))
	menuButton(u, &bar, "Edit", s.editCommands(u))
	menuButton(u, &bar, "Level", s.levelCommands(u))
	menuButton(u, &bar, "View", s.viewCommands())

	if u.Button(bar.CutRight(78), ui.Button{Label: "Play", Icon: ui.IconPlay, Primary: true, Tip: "Play from the start (F5). P plays from the cursor"}) {
		s.begin(u, nil)
	}
	bar.CutRight(6)
	if s.pack == nil && bar.W > 560 { // in a narrow window it is only in the File menu
		if u.Button(bar.CutRight(72), ui.Button{Label: "Share", Tip: "Hand the level to someone, as a link or a file (Ctrl+E)"}) {
			s.share(u)
		}
		bar.CutRight(6)
	}
	tune := ui.Button{Label: titleOf(&s.panel.Preset.File), Name: "Tune", Icon: ui.IconSliders, Selected: s.tuning, Tip: "The preset that the level is checked and played with (F1)"}
	if u.Button(bar.CutRight(min(130, u.ButtonWidth(tune))), tune) {
		s.tuning = !s.tuning
	}
	bar.CutRight(12)
	grid := u.Choice(bar.CutRight(104), "Grid", []string{"5 px", "10 px", "20 px", "35 px", "70 px"}, slices.Index(gridSizes, s.workspace.Grid))
	s.workspace.Grid = gridSizes[grid]
	bar.CutRight(4)
	if u.Button(bar.CutRight(54), ui.Button{Label: "Snap", Selected: s.workspace.Snap, Tip: "Snap to the grid (G). Hold Ctrl to move freely"}) {
		s.workspace.Snap = !s.workspace.Snap
	}
	bar.CutRight(ui.Gap)
	ui.UndoButtons(u, &bar, s.history)

	file := &s.workspace.File.File
	title := file.Entry().Name
	if s.pack != nil {
		title = cmp.Or(s.workspace.Level().Name, title)
	}
	showTitle(u, bar, title, file.Whole())
}

// showTitle shows a title, with a star while the file that it is saved in has unsaved edits.
func showTitle(u *ui.UI, bar ui.Rect, title string, file *workfile.File) {
	u.Text(bar.Pad(ui.Gap, 0), title+either(file.Dirty(), " *", ""), ui.Style{Weight: ui.Bold, Align: ui.Centre})
	if u.Area(bar, "Title").Hovered && !file.Entry().Builtin() {
		u.Tooltip(bar, disk.Shown(file.Entry().Path))
	}
}

// titleOf is a file's name, with a star while it has unsaved edits.
func titleOf(f *workfile.File) string {
	if f.Dirty() {
		return f.Entry().Name + " *"
	}
	return f.Entry().Name
}
