package editor

import (
	"fmt"

	"tunecade/internal/playtest/check"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

func (s *levelScreen) verdict() (text string, icon ui.Icon, colour ui.Colour) {
	text = ui.Capital(s.status.Verdict.String())
	switch {
	case !s.status.Fresh:
		return "Checking…", ui.IconSearch, ui.Muted
	case s.status.Verdict.Passed():
		return text, ui.IconCheck, ui.Good
	case s.status.Verdict == check.Unbeatable:
		return text, ui.IconClose, ui.Bad
	}
	return text, ui.IconWarning, ui.Accent
}

// verdictChip is the verdict alone, for when there is no room for the list.
func (s *levelScreen) verdictChip(u *ui.UI, r ui.Rect) {
	text, _, colour := s.verdict()
	viewport.Caption(u, r, text, ui.Style{Weight: ui.Bold, Colour: colour})
}

// problems shows the verdict and what the check found. While a new check runs, the old findings stay, dimmed.
func (s *levelScreen) problems(u *ui.UI, r ui.Rect) {
	const rowHeight = 56
	text, icon, colour := s.verdict()
	title := r.CutTop(26)
	u.Icon(title.CutLeft(24).Moved(-3, 0).Centre(), 17, icon, colour)
	u.Text(title, text, ui.Style{Size: ui.Large, Weight: ui.Bold, Colour: colour})

	style := ui.Style{Size: 12, Colour: ui.Muted}
	if !s.status.Fresh {
		style.Colour = ui.Faint
	}
	for _, figure := range s.status.Figures() {
		u.Text(r.CutTop(19), ui.Capital(figure), style)
	}
	r.CutTop(ui.Gap)
	findings := s.status.Findings
	if len(findings) == 0 {
		if s.status.Fresh {
			u.Text(r.CutTop(20), "No problems", faint)
		}
		return
	}
	u.Text(r.CutTop(20), fmt.Sprintf("PROBLEMS (%d)", len(findings)), heading)
	u.List(r, "Problems", len(findings), rowHeight, func(i int, row ui.Rect) {
		f, row := findings[i], row.Pad(0, 2)
		if u.Button(row, ui.Button{Name: fmt.Sprint("Problem ", i+1), Tip: ui.Capital(f.Text), Disabled: !s.status.Fresh}) {
			s.visit(f)
		}
		u.Icon(row.CutLeft(28).Centre(), 15, ui.IconWarning, colourOf(f))
		row.CutRight(4)
		words := ui.Style{Size: ui.Small, Colour: style.Colour.Mix(ui.Ink, 0.5)}
		height := min(row.H, u.ParagraphHeight(row.W, ui.Capital(f.Text), words))
		u.Clip(row, func() { u.Paragraph(row.Centred(row.W, height), ui.Capital(f.Text), words) })
	})
}

// visit goes to a problem, and selects the thing at fault.
func (s *levelScreen) visit(f check.Finding) {
	s.workspace.Tool = nil
	s.goTo(f.At)
	if f.Thing >= 0 && f.Thing < len(s.workspace.Level().Things) {
		s.workspace.Select(f.Thing)
	}
}
