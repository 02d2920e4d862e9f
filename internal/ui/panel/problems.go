package panel

import (
	"errors"
	"fmt"
	"path/filepath"

	"tunecade/internal/files/workfile"
	"tunecade/internal/session"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
)

// ShowProblem cuts a banner off the top of r for as long as something is wrong with the file.
func ShowProblem(u *ui.UI, r *ui.Rect, f *workfile.File) {
	err := f.Problem()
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
	banner(u, r, text, ui.Bad, 0)
}

// ShowClash cuts a banner off the top of r for as long as a value has been changed
// both here and in the file, and lets the user choose between the two.
func ShowClash(u *ui.UI, r *ui.Rect, preset *session.Values) {
	clashes := preset.Clashes()
	if len(clashes) == 0 {
		return
	}
	f := clashes[0]
	text := fmt.Sprintf("%s was changed both here and in the file.\nYours: %.80s\nThe file's: %.80s",
		f.Key, f.Format(preset.Tuning()), f.Format(preset.Saved()))
	if len(clashes) > 1 {
		text = fmt.Sprintf("1 of %d: %s", len(clashes), text)
	}
	AskWhichToKeep(u, r, text, func(keepMine bool) { preset.Resolve(f, keepMine) })
}

// AskWhichToKeep cuts a banner off the top of r that describes a clash, and lets the user settle it.
func AskWhichToKeep(u *ui.UI, r *ui.Rect, text string, resolve func(keepMine bool)) {
	row := banner(u, r, text, ui.Accent, ui.Row+6).Pad(0, 3).Moved(0, 3)
	for i, label := range []string{"Keep mine", "Take the file's"} {
		if u.Button(row.Column(i, 2, ui.Gap), ui.Button{Label: label}) {
			resolve(i == 0)
			u.DropWarnings()
		}
	}
}

// banner shows a warning, and returns the extra room under its text.
func banner(u *ui.UI, r *ui.Rect, text string, colour ui.Colour, extra float64) ui.Rect {
	const iconWidth, mostLines = 24.0, 7
	var style ui.Style
	height := min(u.ParagraphHeight(r.W-2*ui.Gap-iconWidth, text, style), mostLines*style.LineHeight())
	card := r.CutTop(height + extra + 2*ui.Gap)
	r.CutTop(6)
	u.Fill(card, ui.Corner, ui.Surface.Mix(colour, 0.16))
	u.Outline(card, ui.Corner, 1, colour.Alpha(0.7))
	u.Block(card)
	card = card.Inset(ui.Gap)
	u.Icon(ui.Point{X: card.X + 8, Y: card.Y + 9}, 15, ui.IconWarning, colour)
	card.CutLeft(iconWidth)
	words := card.CutTop(height)
	u.Clip(words, func() { u.Paragraph(words, text, style) })
	return card
}
