package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/editor/model"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/schema"
	"tunecade/internal/ui"
)

// inspector shows the tool's options, the selection's properties or the level's own; and under them the check.
func (s *levelScreen) inspector(u *ui.UI, r ui.Rect) {
	const leastForm, frame, leastCheck = 6 * formRow, 52, 200 // units of the window
	u.Panel(r)
	u.Fill(r.CutLeft(1), 0, ui.Border)
	var f form
	switch width := r.W - 2*ui.Margin; {
	case s.toolForm(u, &f, width):
	case len(s.workspace.Selection()) == 0:
		s.levelForm(u, &f, width)
	default:
		s.selectionForm(u, &f, width)
	}
	top := r.CutTop(frame + num.Clamp(f.height, leastForm, max(leastForm, r.H-frame-leastCheck)))
	u.Fill(r.CutTop(1), 0, ui.Border)
	f.show(u, top.Inset(ui.Margin))
	s.problems(u, r.Inset(ui.Margin))
}

var (
	trailOptions = schema.MustOf[model.TrailStyle]()
	brushOptions = schema.MustOf[model.BrushStyle]()
	wallOptions  = schema.MustOf[model.WallStyle]()
)

// toolForm offers the options of the tool in hand, and reports whether it has any.
func (s *levelScreen) toolForm(u *ui.UI, f *form, width float64) bool {
	switch ws := s.workspace; {
	case ws.Tool == nil:
	case ws.Stroke == model.Trail:
		f.title = "Trail of sparks"
		addOptions(u, f, trailOptions, &ws.Trail)
		f.note(u, width, either(ws.Trail.Along == 0, "Click for one spark, or drag a line of them.",
			"Point at the take-off, or at a spring. A click lays the whole flight, and a drag lays part of it."), muted)
	case ws.Stroke == model.Wall:
		f.title = "Wall"
		addOptions(u, f, wallOptions, &ws.Wall)
		f.note(u, width, "Drag from one end to the other.", muted)
	case ws.Stroke == model.Scatter:
		f.title, f.aside = "Brush", count(len(ws.Level().Things), "thing")
		addOptions(u, f, brushOptions, &ws.Brush)
	case ws.Stroke == model.Erase:
		f.title, f.aside = "Eraser", count(len(ws.Level().Things), "thing")
		addOptions(u, f, brushOptions[:1], &ws.Brush)
	}
	return f.title != ""
}

func addOptions[T any](u *ui.UI, f *form, fields schema.Fields[T], options *T) {
	for _, field := range fields {
		entry[T]{field: field, value: options, set: func(changed *T) error {
			*options = *field.Copy(options, changed)
			return nil
		}}.addTo(u, f)
	}
}

func (s *levelScreen) selectionForm(u *ui.UI, f *form, width float64) {
	ws := s.workspace
	things, selection := ws.Level().Things, ws.Selection()
	first := &things[selection[0]]
	kind := s.sort.Kind(first.Kind)
	if slices.ContainsFunc(selection, func(i int) bool { return things[i].Kind != kind.Name }) {
		f.title = fmt.Sprint(len(selection), " things")
		f.note(u, width, "Drag them, or nudge them with the arrows. To type values, select things of one kind.", muted)
		return
	}
	f.title = ui.Capital(kind.Name)
	if len(selection) > 1 {
		f.title += fmt.Sprint(" × ", len(selection))
	}
	for _, p := range kind.Properties {
		mixed := slices.ContainsFunc(selection, func(i int) bool { return p.Differs(&things[i], first) })
		entry[level.Thing]{p, first, mixed, ws.LeftOut(*first, p.Key), func(changed *level.Thing) error { return ws.Set(p, changed) }}.addTo(u, f)
	}
	if kind.Has("text") {
		f.note(u, width, first.Text, ui.Style{})
		f.note(u, width, s.controlsHint(), ui.Style{Size: ui.Small, Colour: ui.Muted})
	}
	if kind.Tunes != nil {
		s.valuesForm(u, f, kind, first)
	}
}

// controlsHint says what a sign's text may hold.
func (s *levelScreen) controlsHint() string {
	return fmt.Sprintf("Up to %d characters. A control in braces, such as {jump}, becomes the player's own.", level.LongestText)
}

// leftOut is what each of a level's keys means when it has no value, where that is not "none".
var leftOut = map[string]string{"name": "as the file", "finish": "endless", "width": "as tuned", "height": "as tuned", "meals": "a third"}

// levelForm edits the level's own keys.
func (s *levelScreen) levelForm(u *ui.UI, f *form, width float64) {
	ws, l := s.workspace, s.workspace.Level()
	f.title, f.aside = ui.Capital(s.sort.Noun), count(len(l.Things), "thing")
	for _, field := range s.sort.Fields() {
		if field.Omitted(l) && !s.applies(field.Key) {
			continue
		}
		entry[level.Level]{field: field, value: l, unset: cmp.Or(leftOut[field.Key], "none"), set: func(changed *level.Level) error {
			return ws.ChangeHeader("change of "+field.Key, func(l *level.Level) {
				*l = *field.Copy(l, changed)
				if field.Key == "goal" {
					l.SetGoal(l.Goal)
				}
			})
		}}.addTo(u, f)
		if field.Key == "goal" {
			s.goalNote(u, f, width)
		}
		if field.Key == "description" && len(games.With(s.sort)) > 1 {
			f.add(formRow, func(r ui.Rect) { s.chooseGame(u, labelled(u, r, "game", "")) })
		}
	}
}

// applies reports whether one of a level's keys has any use with its game and its goal.
func (s *levelScreen) applies(key string) bool {
	switch goal := s.workspace.Level().Goal; key {
	case "goal_radius":
		return goal == level.Grow
	case "goal_seconds":
		return goal == level.Survive
	}
	return s.workspace.Game().HasGoals || !slices.Contains(level.GoalKeys, key)
}

// goalNote says what the goal lacks, if anything.
func (s *levelScreen) goalNote(u *ui.UI, f *form, width float64) {
	if _, lack := games.Levels.GoalLacks(s.workspace.Level()); lack != "" {
		f.note(u, width, lack, ui.Style{Size: ui.Small, Colour: ui.Bad})
	}
}

func (s *levelScreen) chooseGame(u *ui.UI, r ui.Rect) {
	choices := games.With(s.sort)
	was := slices.Index(choices, s.workspace.Game())
	if now := u.Choice(r, "game", shortTitles(choices), was); now != was {
		warn(u, s.workspace.SetGame(choices[now]))
	}
}

// shortTitles leaves out the family name before a colon.
func shortTitles(all []*games.Game) (titles []string) {
	for _, g := range all {
		titles = append(titles, strings.TrimSpace(g.Title[strings.Index(g.Title, ":")+1:]))
	}
	return titles
}
