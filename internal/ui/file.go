package ui

import (
	"errors"
	"fmt"
	"path/filepath"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
)

// A Watched is an open file that other programs may change.
type Watched interface {
	Poll() (reloaded bool)
	Problem() error
	Clashing() bool
}

// Poll takes in any outside change to the named file, and says so. Call it on every frame.
func Poll(u *UI, f Watched, name string) {
	troubled := f.Problem() != nil
	if f.Poll() && !f.Clashing() { // a clash has its own banner
		u.Notify("Reloaded " + name)
	}
	if troubled && f.Problem() == nil {
		u.DropWarnings()
	}
}

// AnnounceSave says where a file was saved, or why it was not.
func AnnounceSave(u *UI, path string, err error) {
	u.WarnOf(err)
	if err == nil {
		u.Notify("Saved " + disk.Shown(disk.Absolute(path)))
	}
}

// ShowProblem cuts a banner off the top of r that says what is wrong with a file, if anything.
func ShowProblem(u *UI, r *Rect, err error) {
	if err == nil {
		return
	}
	text := err.Error()
	if problems, ok := errors.AsType[tomlfile.Problems](err); ok {
		first := problems[0]
		first.File = filepath.Base(first.File)
		text = first.Error()
		if more := len(problems) - 1; more > 0 {
			text += fmt.Sprintf(" (and %d more)", more)
		}
		text += "\nThe last good version stays in force."
	}
	banner(u, r, text, Bad, 0)
}

// AskWhichToKeep cuts a banner off the top of r that describes a clash, and lets the user settle it.
func AskWhichToKeep(u *UI, r *Rect, text string, resolve func(keepMine bool)) {
	row := banner(u, r, text, Accent, u.Target(Row)+6).Pad(0, 3).Moved(0, 3)
	for i, label := range []string{"Keep mine", "Take the file's"} {
		if u.Button(row.Column(i, 2, Gap), Button{Label: label}) {
			resolve(i == 0)
			u.DropWarnings()
		}
	}
}

// banner shows a warning, and returns the extra room under its text.
func banner(u *UI, r *Rect, text string, colour Colour, extra float64) Rect {
	const iconWidth, mostLines = 24.0, 7
	var style Style
	height := min(u.ParagraphHeight(r.W-2*Gap-iconWidth, text, style), mostLines*style.LineHeight())
	card := r.CutTop(height + extra + 2*Gap)
	r.CutTop(6)
	u.Fill(card, Corner, Surface.Mix(colour, 0.16))
	u.Outline(card, Corner, 1, colour.Alpha(0.7))
	u.Block(card)
	card = card.Inset(Gap)
	u.Icon(Point{X: card.X + 8, Y: card.Y + 9}, 15, IconWarning, colour)
	card.CutLeft(iconWidth)
	words := card.CutTop(height)
	u.Clip(words, func() { u.Paragraph(words, text, style) })
	return card
}
