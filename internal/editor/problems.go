package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/playtest/check"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

func (s *levelScreen) verdict() (text string, icon ui.Icon, colour ui.Colour) {
	return verdictOf(s.status.Verdict, s.status.Fresh)
}

func verdictOf(v check.Verdict, known bool) (text string, icon ui.Icon, colour ui.Colour) {
	text = ui.Capital(v.String())
	switch {
	case !known:
		return "Checking…", ui.IconSearch, ui.Muted
	case v.Passed():
		return text, ui.IconCheck, ui.Good
	case v == check.Unbeatable:
		return text, ui.IconClose, ui.Bad
	}
	return text, ui.IconWarning, ui.Accent
}

// verdictChip is the verdict alone, for when there is no room for the list.
func (s *levelScreen) verdictChip(u *ui.UI, r ui.Rect) {
	text, _, colour := s.verdict()
	viewport.Caption(u, r, text, ui.Style{Weight: ui.Bold, Colour: colour})
}

// ratesChip is the bots' figures alone, likewise.
func (s *levelScreen) ratesChip(u *ui.UI, r ui.Rect) {
	var parts []string
	for _, bot := range s.status.Trial.Models() {
		figure := bot.MedianSeconds.Text(bot.MaxSeconds)
		if len(bot.Wins) > 0 {
			figure = fmt.Sprintf("%.0f%%", 100*bot.Wins[0].Rate)
		}
		parts = append(parts, ui.Capital(bot.Bot)+" "+figure)
	}
	text := either(s.status.Tried, strings.Join(parts, " · "), botsPlaying)
	if text != "" {
		viewport.Caption(u, r, text, ui.Style{Size: ui.Small, Colour: ui.Muted})
	}
}

const botsPlaying = "The bots are playing…"

// rates cuts a row off r for each model player, with a bar for its wins. Until they have played again, the old ones stay, dimmed.
func (s *levelScreen) rates(u *ui.UI, r *ui.Rect) {
	style, fill, note := ui.Style{Size: 12, Colour: ui.Ink}, ui.Good, ""
	if !s.status.Tried {
		style.Colour, fill, note = ui.Faint, ui.Border, botsPlaying
	}
	models := s.status.Trial.Models()
	for i, figure := range s.status.Trial.Figures() {
		if i >= len(models) {
			note = cmp.Or(note, ui.Capital(figure))
			break
		}
		row := r.CutTop(23)
		u.Text(row.CutTop(18), ui.Capital(figure), style)
		if wins := models[i].Wins; len(wins) > 0 {
			track := row.CutTop(3)
			u.Fill(track, 1.5, ui.Sunken)
			u.Fill(track.CutLeft(track.W*wins[0].Rate), 1.5, fill)
		}
	}
	u.Text(r.CutTop(16), note, faint)
}

// problems shows the verdict and what the check found. While a new check runs, the old findings stay, dimmed.
func (s *levelScreen) problems(u *ui.UI, r ui.Rect) {
	text, icon, colour := s.verdict()
	title := r.CutTop(26)
	u.Icon(title.CutLeft(24).Moved(-3, 0).Centre(), 17, icon, colour)
	proved := slices.DeleteFunc(slices.Clone(s.status.Medals), func(m check.Medal) bool { return m.Proof == nil })
	if len(proved) > 0 {
		s.watchButton(u, title.CutRight(26), proved[0])
	}
	u.Text(title, text, ui.Style{Size: ui.Large, Weight: ui.Bold, Colour: colour})

	style := ui.Style{Size: 12, Colour: ui.Muted}
	if !s.status.Fresh {
		style.Colour = ui.Faint
	}
	figures := s.status.Figures()
	for i, figure := range figures {
		row := r.CutTop(19)
		if medal := i + len(proved) - len(figures); medal > 0 { // the figures end with the medals after the first
			s.watchButton(u, row.CutRight(26).Pad(0, 1), proved[medal])
		}
		u.Text(row, ui.Capital(figure), style)
	}
	r.CutTop(4)
	s.rates(u, &r)
	s.peoplesFigures(u, &r)
	findings := s.status.Findings
	if len(findings) == 0 {
		if s.status.Tried {
			u.Text(r.CutTop(20), "No problems", faint)
		}
		return
	}
	u.Text(r.CutTop(20), fmt.Sprintf("PROBLEMS (%d)", len(findings)), heading)
	const iconWidth, margins = 28, 16 // the latter includes a scroll bar
	words := ui.Style{Size: ui.Small, Colour: style.Colour.Mix(ui.Ink, 0.5)}
	longest := slices.MaxFunc(findings, func(a, b check.Finding) int { return len(a.Text) - len(b.Text) })
	rowHeight := max(56, u.ParagraphHeight(r.W-iconWidth-margins, ui.Capital(longest.Text), words)+10)
	u.List(r, "Problems", len(findings), rowHeight, func(i int, row ui.Rect) {
		f, row := findings[i], row.Pad(0, 2)
		if u.Button(row, ui.Button{Name: fmt.Sprint("Problem ", i+1), Tip: ui.Capital(f.Text), Disabled: !s.status.Fresh}) {
			s.visit(f)
		}
		u.Icon(row.CutLeft(iconWidth).Centre(), 15, ui.IconWarning, colourOf(f))
		row.CutRight(4)
		height := min(row.H, u.ParagraphHeight(row.W, ui.Capital(f.Text), words))
		u.Clip(row, func() { u.Paragraph(row.Centred(row.W, height), ui.Capital(f.Text), words) })
	})
}

func (s *levelScreen) watchButton(u *ui.UI, r ui.Rect, m check.Medal) {
	if u.Button(r, ui.Button{Icon: ui.IconPlay, Name: "Watch " + m.Goal, Tip: "Watch the run that proves it", Disabled: !s.status.Fresh}) {
		s.watchMedal(m)
	}
}

// visit goes to a problem, and selects the thing at fault.
func (s *levelScreen) visit(f check.Finding) {
	s.workspace.Tool = nil
	s.goTo(f.At)
	if f.Thing >= 0 && f.Thing < len(s.workspace.Level().Things) {
		s.workspace.Select(f.Thing)
	}
}
