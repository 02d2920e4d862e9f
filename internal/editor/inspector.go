package editor

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/schema"
	"tunecade/internal/ui"
)

// inspector shows the selection's properties or, with none, the level's own; and under them the check.
func (s *levelScreen) inspector(u *ui.UI, r ui.Rect) {
	const mostRows = 6
	u.Panel(r)
	u.Fill(r.CutLeft(1), 0, ui.Border)
	top := r.CutTop(mostRows*(ui.Row+4) + 52).Inset(10)
	u.Fill(r.CutTop(1), 0, ui.Border)
	s.problems(u, r.Inset(10))

	title, things, selection := top.CutTop(24), s.workspace.Level().Things, s.workspace.Selection()
	top.CutTop(ui.Gap)
	large := ui.Style{Size: ui.Large, Weight: ui.Bold}
	if len(selection) == 0 {
		u.Text(title, ui.Capital(s.sort.Noun), large)
		u.Text(title, count(len(things), "thing"), ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Right})
		s.header(u, top)
		return
	}
	kind := s.sort.Kind(things[selection[0]].Kind)
	if slices.ContainsFunc(selection, func(i int) bool { return things[i].Kind != kind.Name }) {
		u.Text(title, fmt.Sprint(len(selection), " things"), large)
		u.Paragraph(top, "Drag them, or nudge them with the arrows. To type values, select things of one kind.", muted)
		return
	}
	if len(selection) == 1 {
		u.Text(title, ui.Capital(kind.Name), large)
	} else {
		u.Text(title, fmt.Sprintf("%s × %d", ui.Capital(kind.Name), len(selection)), large)
	}
	u.List(top, "Properties", len(kind.Properties), ui.Row+4, func(i int, row ui.Rect) { s.property(u, row.Pad(0, 2), kind.Properties[i]) })
}

// labelled shows a label and a unit in row, and returns the room between them.
func labelled(u *ui.UI, row ui.Rect, label, unit string) ui.Rect {
	u.Text(row.CutLeft(78), label, muted)
	if unit != "" {
		u.Text(row.CutRight(30).Moved(5, 0), unit, faint)
	}
	return row
}

// property edits one property of everything that is selected.
func (s *levelScreen) property(u *ui.UI, row ui.Rect, p level.Property) {
	things, selection := s.workspace.Level().Things, s.workspace.Selection()
	first := &things[selection[0]]
	mixed := slices.ContainsFunc(selection, func(i int) bool { return p.Differs(&things[i], first) })
	set := func(v float64) { s.workspace.Change("change of "+p.Key, func(t *level.Thing) { p.SetNumber(t, v) }) }
	if p.Kind == schema.BooleanKind {
		p.Choices = []string{"no", "yes"}
	}
	if len(p.Choices) > 0 {
		words, chosen := p.Choices, int(p.Number(first))
		if mixed {
			words, chosen = append(slices.Clip(words), "mixed"), len(words)
		}
		if now := u.Choice(labelled(u, row, p.Key, ""), p.Key, words, chosen); now != chosen && now < len(p.Choices) {
			set(float64(now))
		}
		return
	}
	f := ui.Field{Name: p.Key, Text: p.Format(first), Tip: schema.Range{Min: p.Min, Max: p.Max}.Span(), Commit: func(text string) error {
		typed, err := p.Parse(first, text)
		if err == nil {
			set(p.Number(typed))
		}
		return err
	}}
	if mixed {
		f.Text, f.Placeholder = "", "mixed"
	} else if p.Unset(first) {
		f.Text, f.Placeholder = "", "as tuned"
	}
	u.Field(labelled(u, row, p.Key, p.Unit), f)
}

// header edits the level's own keys.
func (s *levelScreen) header(u *ui.UI, r ui.Rect) {
	ws, l := s.workspace, s.workspace.Level()
	row := func(label, unit string) ui.Rect { return labelled(u, r.CutTop(ui.Row+4).Pad(0, 2), label, unit) }
	fields := s.sort.Fields()
	text := func(key, placeholder string) {
		f := fields.Find(key)
		u.Field(row(key, ""), ui.Field{Name: key, Text: f.Text(l), Placeholder: placeholder, Tip: f.Text(l), Commit: func(text string) error {
			return ws.ChangeHeader("change of "+key, func(l *level.Level) { f.SetText(l, text) })
		}})
	}
	text("name", "as the file")
	text("description", "")

	if choices := games.With(s.sort); len(choices) > 1 {
		was := slices.Index(choices, ws.Game())
		if now := u.Choice(row("game", ""), "game", shortTitles(choices), was); now != was {
			warn(u, ws.ChangeHeader("change of game", func(l *level.Level) { l.Game = choices[now].ID }))
		}
	}
	for _, m := range fields {
		if m.Kind == schema.NumberKind {
			s.measure(u, row(m.Key, m.Unit), m)
		}
		if m.Kind == schema.ChoiceKind {
			was := int(m.Number(l))
			now := u.Choice(row(m.Key, ""), m.Key, m.Choices, was)
			if now != was {
				warn(u, ws.ChangeHeader("change of "+m.Key, func(l *level.Level) { m.SetNumber(l, float64(now)) }))
			}
		}
	}
}

// shortTitles leaves out the family name before a colon.
func shortTitles(all []*games.Game) (titles []string) {
	for _, g := range all {
		titles = append(titles, strings.TrimSpace(g.Title[strings.Index(g.Title, ":")+1:]))
	}
	return titles
}

func (s *levelScreen) measure(u *ui.UI, r ui.Rect, m schema.Field[level.Level]) {
	f := ui.Field{Name: m.Key, Placeholder: "as tuned", Commit: func(text string) error {
		typed, err := m.Parse(s.workspace.Level(), text)
		if err != nil {
			return err
		}
		return s.workspace.ChangeHeader("change of "+m.Key, func(l *level.Level) { m.SetNumber(l, m.Number(typed)) })
	}}
	if m.Key == "finish" {
		f.Placeholder, f.Tip = "endless", "The x that wins. With none, generated terrain follows the last platform"
	}
	if m.Key == "par" {
		f.Placeholder, f.Tip = "none", m.Help
	}
	if l := s.workspace.Level(); !m.Unset(l) {
		f.Text = m.Format(l)
	}
	u.Field(r, f)
}
