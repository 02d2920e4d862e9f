package tuner

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/axis"
	"tunecade/internal/playtest"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// mostPoints is how many a key may have in the dock, where more could not be told apart.
const mostPoints = 20

// sweep is a grid over one key or two.
type sweep struct {
	answer[playtest.Grid]
	spans []span
}

// A span is an axis as it is typed.
type span struct {
	field tuning.Field
	parts [3]string // the low end, the high end and the count
}

func (s span) String() string { return s.field.Key + "=" + strings.Join(s.parts[:], ":") }

// spanAround is a span that suits a value: a curve is scaled, and a number has round points on both sides of it.
func spanAround(f tuning.Field, t *tuning.Tuning, steps float64) span {
	value := f.Curve(t)
	if len(value) > 1 {
		return span{f, [3]string{"0.5x", "1.5x", "5"}}
	}
	low, high := f.Min, f.Max
	if value[0].Y > 0 {
		low, high = f.Clamp(value[0].Y/2), f.Clamp(1.5*value[0].Y)
	}
	round := axis.Over(low, high, steps)
	ticks := slices.DeleteFunc(round.Ticks(), func(v float64) bool { return f.Check(v) != nil })
	if len(ticks) < 3 || !f.Slides() {
		ticks = []float64{f.Min, f.Max, f.Max}
	}
	end := func(v float64) string { return tomlfile.FormatNumber(f.Snap(v, f.Step/10)) }
	return span{f, [3]string{end(ticks[0]), end(ticks[len(ticks)-1]), fmt.Sprint(len(ticks))}}
}

// usualSteps is about how many the first key or the second starts with. There is less room down than across, and a finger needs more.
func usualSteps(u *ui.UI, key int) float64 {
	if u.Compact() {
		return [2]float64{4, 2}[key]
	}
	return [2]float64{8, 4}[key]
}

// sweptValues lists the game's values, by the ranking if there is one.
func (p *Panel) sweptValues() []tuning.Field {
	values := playtest.ValuesOf(p.game.Sections)
	if r := p.ranking.shown; r != nil {
		slices.SortStableFunc(values, func(a, b tuning.Field) int { return r.Place(a.Key) - r.Place(b.Key) })
	}
	return values
}

// followSweep brings the sweep up to date. Changing a swept value, as a click does, leaves its grid true.
func (p *Panel) followSweep(u *ui.UI) {
	s := &p.sweep
	s.spans = slices.DeleteFunc(s.spans, func(each span) bool { return !p.game.Reads(each.field) })
	if len(s.spans) == 0 {
		s.spans = []span{spanAround(p.sweptValues()[0], p.Preset.Tuning(), usualSteps(u, 0))}
	}
	q := p.question(fmt.Sprint(s.spans))
	if s.shown != nil && q.options == s.shownFor.options && holds(*s.shown, q.spec.Tuning) {
		q.spec.Tuning = s.shownFor.spec.Tuning
	}
	s.want(q)
	s.pursue(u, func(in *inquiry[playtest.Grid], b playtest.Batch) (err error) {
		axes := make([]playtest.Axis, len(s.spans))
		for i, each := range s.spans {
			axes[i], _ = playtest.ParseAxis(each.String()) // it was checked when it was typed
		}
		b.Runs = playtest.UsualSeeds
		work, err := playtest.NewSweep(b, axes...)
		if err == nil {
			in.play, in.work = work.Run, work.Work()
		}
		return err
	})
}

// holds reports whether a grid is true of some values: they differ from its own only along its axes.
func holds(g playtest.Grid, t *tuning.Tuning) bool {
	for _, f := range tuning.Diff(g.Batch.Spec.Tuning, t) {
		i := slices.IndexFunc(g.Axes, func(a playtest.Axis) bool { return a.Field.Key == f.Key })
		onAPoint := func(c playtest.Cell) bool { return !f.Differs(c.Tuning, t) }
		if i < 0 || g.Axes[i].Scales && !slices.ContainsFunc(g.Cells, onAPoint) {
			return false
		}
	}
	return true
}

func (p *Panel) showSweep(u *ui.UI, r ui.Rect) {
	const headingHeight, rowHeight = 16, ui.Row + 2
	p.followSweep(u)
	controls := cutControls(u, &r, 320, headingHeight+3*u.Target(rowHeight))
	heading := controls.CutTop(headingHeight)
	for i, name := range spanParts {
		u.Text(spanColumn(heading, i).Pad(6, 0), name, ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Right})
	}
	u.Text(heading, "Across, and down", ui.FaintNote)
	p.spanRow(u, u.CutRow(&controls, rowHeight).Pad(0, 2), 0)
	p.spanRow(u, u.CutRow(&controls, rowHeight).Pad(0, 2), 1)
	controls = u.CutRow(&controls, rowHeight).Pad(0, 2)
	bot := controls.CutLeft(spanColumn(controls, 0).X - controls.X - 4)
	p.chooseBot(u, bot)
	controls.CutLeft(ui.Gap)
	p.sweep.showStatus(u, controls, "sweep", u.Click()+" a point to set it")

	u.Fill(r, ui.Corner, ui.Sunken)
	switch g := p.sweep.shown; {
	case g == nil:
	case len(g.Axes) == 1:
		p.sweepLine(u, r, g)
	default:
		u.Scroll(r, "Heat map", float64(len(g.Axes[1].Points))*u.Target(0)+mapMargins, func(content ui.Rect) { p.sweepMap(u, content, g) })
	}
}

var spanParts = [3]string{"From", "To", "Points"}

// spanColumn is where a part of a span goes in a row.
func spanColumn(row ui.Rect, part int) ui.Rect { return row.CutRight(165).Column(part, 3, 3) }

// spanRow edits the first span or the second, which need not be there.
func (p *Panel) spanRow(u *ui.UI, row ui.Rect, i int) {
	s, which := &p.sweep, [2]string{"First key", "Second key"}[i]
	picker := ui.Button{Label: "Add a key", Name: which, Icon: ui.IconPlus, Left: true}
	if i < len(s.spans) {
		picker.Label, picker.Icon = s.spans[i].field.Key, 0
		picker.Tip = picker.Label + ": " + s.spans[i].field.Help
		for part, name := range spanParts {
			u.Field(spanColumn(row, part), ui.Field{
				Name: which + " " + strings.ToLower(name), Text: s.spans[i].parts[part], Style: ui.Style{Align: ui.Right},
				Commit: func(text string) error { return s.spans[i].set(part, text, p.Preset.Tuning()) },
			})
		}
	}
	row.W = spanColumn(row, 0).X - row.X - 4
	if u.Button(row, picker) {
		u.Menu(row, p.keyMenu(i, usualSteps(u, i))...)
	}
}

// set changes one part, if the span is still sound then. An end with an x, or without, makes the other the same.
func (s *span) set(part int, text string, t *tuning.Tuning) error {
	changed := *s
	changed.parts[part] = strings.TrimSpace(text)
	if part == 2 {
		if _, err := ui.ParseNumber("the count", text, schema.Range{Min: 2, Max: mostPoints, Whole: true}); err != nil {
			return err
		}
	} else if scales := strings.HasSuffix(changed.parts[part], "x"); scales != strings.HasSuffix(s.parts[part], "x") {
		changed.parts[1-part] = changed.parts[part]
	}
	a, err := playtest.ParseAxis(changed.String())
	if err == nil {
		_, err = a.On(t)
	}
	if err == nil {
		*s = changed
	}
	return err
}

func (p *Panel) keyMenu(i int, steps float64) (items []ui.Item) {
	s := &p.sweep
	if i == 1 && len(s.spans) == 2 {
		items = append(items, ui.Item{Label: "No second key", Do: func() { s.spans = s.spans[:1] }})
	}
	for _, f := range p.sweptValues() {
		at := slices.IndexFunc(s.spans, func(each span) bool { return each.field.Key == f.Key })
		choose := func() {
			s.spans = slices.Replace(s.spans, i, min(i+1, len(s.spans)), spanAround(f, p.Preset.Tuning(), steps))
		}
		items = append(items, ui.Item{Label: f.Key, Disabled: at >= 0 && at != i, Do: choose})
	}
	return items
}
