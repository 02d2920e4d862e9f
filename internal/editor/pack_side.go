package editor

import (
	"fmt"
	"strings"

	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/ui"
)

// The names of the fields that a new pack and F2 open.
const titleField, chapterField, levelField = "Pack title", "Chapter name", "Level name"

// side shows the pack's own keys and, under them, the selected level or chapter.
func (s *packScreen) side(u *ui.UI, r ui.Rect) {
	u.Panel(r)
	u.Fill(r.CutLeft(1), 0, ui.Border)
	s.header(u, r.CutTop(3*(ui.Row+4)+48).Inset(ui.Margin))
	u.Fill(r.CutTop(1), 0, ui.Border)
	r = r.Inset(ui.Margin)
	if preset := s.outline.PresetFile; preset != nil && preset.Problem != nil {
		s.mendPreset(u, r, preset)
		return
	}
	switch m := s.member(); {
	case m != nil:
		s.levelDetails(u, r, m)
	case len(s.outline.Rows) > 0:
		s.chapterDetails(u, r)
	}
}

// sideTitle cuts a heading off r, with a note at its right.
func sideTitle(u *ui.UI, r *ui.Rect, title, note string) {
	row := r.CutTop(24)
	r.CutTop(4)
	u.Text(row, title, ui.Style{Size: ui.Large, Weight: ui.Bold})
	u.Text(row, note, ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Right})
}

// sideRow cuts a labelled row off r.
func sideRow(u *ui.UI, r *ui.Rect, label string) ui.Rect {
	return labelled(u, r.CutTop(ui.Row+4).Pad(0, 2), label, "")
}

func (s *packScreen) header(u *ui.UI, r ui.Rect) {
	h := s.outline.Header
	retitle := func(name, description string) error {
		return s.edit("change of title", func(p *pack.Pack) (*pack.Pack, error) { return p.WithTitle(name, description) })
	}
	sideTitle(u, &r, "Pack", count(len(s.outline.Members), "level"))
	title, placeholder := h.Name, "as the file"
	if title == blankTitle { // so that what is typed replaces it, even after a click
		title, placeholder = "", blankTitle
	}
	u.Field(sideRow(u, &r, "title"), ui.Field{Name: titleField, Text: title, Placeholder: placeholder, Commit: func(text string) error {
		return retitle(text, h.Description)
	}})
	u.Field(sideRow(u, &r, "description"), ui.Field{Name: "Pack description", Text: h.Description, Tip: h.Description, Commit: func(text string) error {
		return retitle(h.Name, text)
	}})
	choose := ui.Button{Label: s.file.PlayedWith().Name, Name: "Pack preset", Icon: ui.IconDown, Left: true}
	choose.Tip = "What the levels are checked and played with. To change its values, edit a level and press F1"
	if row := sideRow(u, &r, "preset"); u.Button(row, choose) {
		s.chooseFrom(u, row, store.Presets)
	}
}

func (s *packScreen) chapterDetails(u *ui.UI, r ui.Rect) {
	i := s.place().Chapter
	chapter := s.outline.Chapters[i]
	sideTitle(u, &r, "Chapter", count(len(chapter.Levels), "level"))
	u.Field(sideRow(u, &r, "name"), ui.Field{Name: chapterField, Text: chapter.Name, Commit: func(text string) error {
		return s.edit("renaming", func(p *pack.Pack) (*pack.Pack, error) { return p.RenameChapter(i, text) })
	}})
	r.CutTop(6)
	if u.Button(r.CutTop(ui.Row+2), ui.Button{Label: "Remove the chapter"}) {
		s.remove(u)
	}
}

func (s *packScreen) levelDetails(u *ui.UI, r ui.Rect, m *pack.Member) {
	at := s.place()
	sideTitle(u, &r, fmt.Sprint("Level ", s.outline.Before(s.row)+1), "")
	if m.Level != nil {
		u.Field(sideRow(u, &r, "name"), ui.Field{Name: levelField, Text: m.Level.Name, Placeholder: "as the file", Commit: func(text string) error {
			return s.file.Retitle(at, text)
		}})
	}
	u.Field(sideRow(u, &r, "file"), ui.Field{Name: either(m.Level == nil, levelField, "Level file"), Text: m.File, Commit: func(text string) error {
		file := strings.TrimSpace(text) + either(store.IsTOML(strings.TrimSpace(text)), "", ".toml")
		defer s.refresh()
		return s.file.RenameLevel(at, file)
	}})
	r.CutTop(6)
	buttons := r.CutTop(ui.Row + 2)
	r.CutTop(ui.Margin)
	if u.Button(buttons.Column(0, 3, 4), ui.Button{Label: "Edit", Name: "Edit the level", Disabled: m.Data == nil}) {
		warn(u, s.visit(m))
	}
	if u.Button(buttons.Column(1, 3, 4), ui.Button{Label: "Play", Name: "Play from here", Disabled: m.Level == nil, Tip: "Play the pack through from this level (P)"}) {
		s.playFrom(u, s.outline.Before(s.row))
	}
	if u.Button(buttons.Column(2, 3, 4), ui.Button{Label: "Remove"}) {
		s.remove(u)
		return
	}
	if m.Problem != nil {
		s.mendLevel(u, r, m)
		return
	}
	if height := r.W * 9 / 16; r.H > height+80 {
		s.thumbnail(u, r.CutTop(height), m)
		r.CutTop(ui.Margin)
	}
	u.Clip(r, func() {
		for _, f := range s.survey.Of(m).Findings {
			words := r
			words.CutLeft(22)
			u.Icon(ui.Point{X: r.X + 8, Y: r.Y + 8}, 14, ui.IconWarning, colourOf(f))
			r.CutTop(u.Paragraph(words, ui.Capital(f.Text), ui.Note) + ui.Gap)
		}
	})
}
