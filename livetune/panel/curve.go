package panel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/axis"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/livetune"
)

// editor is an open curve. An open colour needs none of it.
type editor struct {
	x, y     axis.Axis // still during a drag, so that the point stays under the pointer
	selected int
	dragging bool
	grabbed  Point // where the dragged point would be with no rounding and no limits
}

// playhead is how far along the curve the game is.
func (p *Panel[T]) playhead(f livetune.Field[T]) float64 {
	if p.Playhead == nil {
		return 0
	}
	return p.Playhead(f)
}

// trace is a curve from edge to edge of a chart.
func trace(chart ui.Plot, c livetune.Curve) []Point {
	low, high := chart.Across.Low, chart.Across.High
	points := []Point{chart.Place(low, c.At(low))}
	for _, corner := range c {
		if corner.X > low && corner.X < high {
			points = append(points, chart.Place(corner.X, corner.Y))
		}
	}
	return append(points, chart.Place(high, c.At(high)))
}

// curveRow shows a sketch of the curve that opens its editor, and its value at the playhead.
func (p *Panel[T]) curveRow(u *UI, r, number Rect, f livetune.Field[T], colour Colour) {
	c, now := f.Curve(p.Live.Value()), p.playhead(f)
	sketch := ui.Plot{Rect: p.opener(u, r, f)}
	sketch.Across, sketch.Up = rulesFor(f, p.defaults).axesFor(now, c)
	u.Line(1.5, colour, trace(sketch, c)...)
	u.Dot(sketch.Place(now, c.At(now)), 2.5, ui.Ink)
	u.Text(number.Pad(6, 2), ui.Rounded(c.At(now)), Style{Colour: ui.Muted, Align: ui.Right})
}

func (p *Panel[T]) editCurve(u *UI, r Rect, f livetune.Field[T], e *editor) {
	r.CutLeft(ui.Margin)
	r = r.Pad(0, 4)
	r.CutRight(4)
	p.typed(u, u.CutRow(new(r.CutBottom(u.Target(ui.Row-2))), ui.Row-2), f, Style{Colour: ui.Muted})
	pointRow := r.CutBottom(u.Target(ui.Row+6)).Pad(0, 4)
	how := "Click to add a point, drag to move, right-click to delete"
	if u.Touched() || u.Compact() {
		how = u.Click() + " to add a point, and drag one to move it"
	}
	u.Text(r.CutBottom(18), how, ui.FaintNote)

	c, saved, now, rules := f.Curve(p.Live.Value()), f.Curve(p.Live.Saved()), p.playhead(f), rulesFor(f, p.defaults)
	if !e.dragging {
		e.x, e.y = rules.axesFor(now, c, saved)
	}
	chart, pointer := ui.PlotIn(r, e.x, e.y), u.Area(r, f.Key+" curve")
	e.selected = min(e.selected, len(c)-1)
	under := pointUnder(chart, c, pointer, u.Target(22)/2)
	edited := e.follow(u, chart, rules, c, pointer, under)
	if pointer.Held {
		p.drag.hold(p.Live.History())
	}
	if !slices.Equal(edited, c) {
		u.WarnOf(p.Live.SetCurve(f, edited))
		c = f.Curve(p.Live.Value())
	}
	e.selected = min(e.selected, len(c)-1)

	u.Fill(r, ui.Corner-2, ui.Sunken)
	u.Clip(r, func() {
		suffix := ""
		if f.Over == "s" {
			suffix = " s"
		}
		chart.Grid(u, suffix, "")
		u.Text(Rect{X: chart.X + 12, Y: chart.Y, W: chart.W, H: 16}, cmp.Or(f.Unit, "value")+" by "+f.OverName(), ui.FaintNote)
		e.draw(u, chart, c, saved, now, under)
	})
	p.typePoint(u, pointRow, f, c, e.selected)
}

// pointUnder is the index of the point within reach of the pointer, or -1.
func pointUnder(chart ui.Plot, c livetune.Curve, pointer Pointer, reach float64) int {
	nearest := -1
	for i, point := range c {
		if d := chart.Place(point.X, point.Y).Sub(pointer.At).Len(); d < reach && pointer.Hovered {
			nearest, reach = i, d
		}
	}
	return nearest
}

// follow returns the curve as the pointer leaves it on this frame.
func (e *editor) follow(u *UI, chart ui.Plot, rules curveRules, c livetune.Curve, pointer Pointer, under int) livetune.Curve {
	e.dragging = pointer.Held && pointer.Button == ebiten.MouseButtonLeft
	switch {
	case pointer.Pressed && pointer.Button == ebiten.MouseButtonRight && under >= 0:
		return withoutPoint(c, under)
	case !e.dragging:
	case pointer.Pressed:
		e.selected = under
		if under < 0 {
			c, e.selected = rules.withPointAdded(c, chart.Read(pointer.At))
		}
		e.grabbed = chart.Place(c[e.selected].X, c[e.selected].Y)
	case pointer.Delta != Point{}:
		pace := 1.0
		if u.Mods()&ui.Shift != 0 {
			pace = 0.1
		}
		e.grabbed = e.grabbed.Add(pointer.Delta.Scale(pace))
		if pointer.Dragged {
			return rules.withPointMoved(c, e.selected, chart.Read(e.grabbed), pace)
		}
	}
	return c
}

func (e *editor) draw(u *UI, chart ui.Plot, c, saved livetune.Curve, now float64, under int) {
	colour := ui.Info
	if !slices.Equal(c, saved) {
		colour = ui.Accent
		u.Line(1.5, ui.Faint, trace(chart, saved)...)
	}
	head := chart.Place(now, c.At(now))
	u.Fill(Rect{X: head.X, Y: chart.Y, W: 1, H: chart.H}, 0, ui.Good)
	u.Line(2, colour, trace(chart, c)...)
	u.Dot(head, 3, ui.Good)
	for i, point := range c {
		at := chart.Place(point.X, point.Y)
		if i == e.selected || i == under {
			u.Dot(at, 9, colour.Alpha(0.35))
		}
		u.Dot(at, 4.5, ui.Ink)
		if i == e.selected {
			u.Expose("point x", at.X*u.Scale())
			u.Expose("point y", at.Y*u.Scale())
		}
	}
}

// typePoint shows the selected point's two numbers, for typing.
func (p *Panel[T]) typePoint(u *UI, row Rect, f livetune.Field[T], c livetune.Curve, i int) {
	if u.Button(row.CutRight(u.Target(row.H)), Button{Icon: ui.IconClose, Name: "Delete the point", Tip: "Delete the point", Flat: true, Disabled: len(c) == 1}) {
		u.WarnOf(p.Live.SetCurve(f, withoutPoint(c, i)))
	}
	u.Text(row.CutLeft(56), fmt.Sprint("Point ", i+1), ui.Note)
	number := func(r Rect, label string, allowed livetune.Range, part func(*livetune.Point) *float64) {
		u.Text(r.CutLeft(36), label, ui.FaintNote)
		u.Field(r, ui.Field{
			Name: f.Key + " point " + label, Text: tomlfile.FormatNumber(*part(&c[i])), Style: Style{Align: ui.Right},
			Commit: func(text string) (err error) {
				edited := slices.Clone(c)
				*part(&edited[i]), err = ui.ParseNumber(label, text, allowed)
				if err != nil {
					return err
				}
				return p.Live.SetCurve(f, edited)
			},
		})
	}
	row.CutRight(6)
	number(row.Column(0, 2, ui.Margin), f.OverName(), schema.OverRange, func(p *livetune.Point) *float64 { return &p.X })
	number(row.Column(1, 2, ui.Margin), "value", f.Range, func(p *livetune.Point) *float64 { return &p.Y })
}
