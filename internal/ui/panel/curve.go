package panel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/axis"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// curveHeight is what an open curve editor adds to its row.
const curveHeight = 236.0

// curveEditor is an open curve.
type curveEditor struct {
	x, y     axis.Axis // still during a drag, so that the point stays under the pointer
	selected int
	dragging bool
	grabbed  ui.Point // where the dragged point would be with no rounding and no limits
}

// playhead is how far along the curve the game is.
func (p *Panel) playhead(f tuning.Field) float64 {
	if byLevel(f) {
		return float64(p.progress.Level)
	}
	return p.progress.Clock
}

// curveRow shows a sketch of the curve that opens its editor, and its value at the playhead.
func (p *Panel) curveRow(u *ui.UI, r, number ui.Rect, f tuning.Field, colour ui.Colour) {
	c, now, open := f.Curve(p.Tuning()), p.playhead(f), p.list.curves[f.Key] != nil
	r = r.Pad(2, 2)
	icon := ui.IconRight
	if open {
		icon = ui.IconDown
	}
	if u.Button(r, ui.Button{Name: f.Key, Selected: open}) {
		if delete(p.list.curves, f.Key); !open {
			p.list.curves[f.Key], p.list.opened = &curveEditor{}, true
		}
	}
	u.Icon(r.CutLeft(18).Centre(), 11, icon, ui.Muted)
	sketch := plot{Rect: r.Pad(3, 4).Moved(-3, 0)}
	sketch.x, sketch.y = axesFor(f, now, c)
	u.Line(1.5, colour, sketch.trace(c)...)
	u.Dot(sketch.place(now, c.At(now)), 2.5, ui.Ink)
	u.Text(number.Pad(6, 0), rounded(c.At(now)), ui.Style{Colour: ui.Muted, Align: ui.Right})
}

func (p *Panel) editCurve(u *ui.UI, r ui.Rect, f tuning.Field, e *curveEditor) {
	r.CutLeft(margin)
	r = r.Pad(0, 4)
	r.CutRight(4)
	p.typed(u, r.CutBottom(ui.Row-2), f, ui.Style{Colour: ui.Muted})
	pointRow := r.CutBottom(ui.Row+6).Pad(0, 4)
	u.Text(r.CutBottom(18), "Click to add a point, drag to move, right-click to delete", faintNote)

	c, saved, now := f.Curve(p.Tuning()), f.Curve(p.Preset.Saved()), p.playhead(f)
	if !e.dragging {
		e.x, e.y = axesFor(f, now, c, saved)
	}
	chart, pointer := plot{inside(r), e.x, e.y}, u.Area(r, f.Key+" curve")
	e.selected = min(e.selected, len(c)-1)
	under := pointUnder(chart, c, pointer)
	if edited := e.follow(u, chart, f, c, pointer, under); pointer.Held {
		p.drag.hold(p.Preset.History())
		if !slices.Equal(edited, c) {
			p.set(u, f, edited)
			c = f.Curve(p.Tuning())
		}
	}
	e.selected = min(e.selected, len(c)-1)

	u.Fill(r, ui.Corner-2, ui.Sunken)
	u.Clip(r, func() {
		suffix := " " + f.Over
		if byLevel(f) {
			suffix = ""
		}
		chart.grid(u, suffix, "")
		u.Text(ui.Rect{X: chart.X + 12, Y: chart.Y, W: chart.W, H: 16}, cmp.Or(f.Unit, "value")+" by "+f.OverName(), faintNote)
		e.draw(u, chart, c, saved, now, under)
	})
	p.typePoint(u, pointRow, f, c, e.selected)
}

// pointUnder is the index of the point within reach of the pointer, or -1.
func pointUnder(chart plot, c tuning.Curve, pointer ui.Pointer) int {
	nearest, reach := -1, 11.0
	for i, point := range c {
		if d := chart.place(point.X, point.Y).Sub(pointer.At).Len(); d < reach && pointer.Hovered {
			nearest, reach = i, d
		}
	}
	return nearest
}

// follow returns the curve as the pointer leaves it on this frame.
func (e *curveEditor) follow(u *ui.UI, chart plot, f tuning.Field, c tuning.Curve, pointer ui.Pointer, under int) tuning.Curve {
	e.dragging = pointer.Held && pointer.Button == ebiten.MouseButtonLeft
	switch {
	case pointer.Pressed && pointer.Button == ebiten.MouseButtonRight && under >= 0:
		return withoutPoint(c, under)
	case !e.dragging:
	case pointer.Pressed:
		if e.selected = under; under < 0 {
			c, e.selected = withPointAdded(f, c, chart.read(pointer.At))
		}
		e.grabbed = chart.place(c[e.selected].X, c[e.selected].Y)
	case pointer.Delta != ui.Point{}:
		pace := 1.0
		if u.Mods()&ui.Shift != 0 {
			pace = 0.1
		}
		if e.grabbed = e.grabbed.Add(pointer.Delta.Scale(pace)); pointer.Dragged {
			return withPointMoved(f, c, e.selected, chart.read(e.grabbed), f.Step*pace)
		}
	}
	return c
}

func (e *curveEditor) draw(u *ui.UI, chart plot, c, saved tuning.Curve, now float64, under int) {
	colour := ui.Info
	if !slices.Equal(c, saved) {
		colour = ui.Accent
		u.Line(1.5, ui.Faint, chart.trace(saved)...)
	}
	head := chart.place(now, c.At(now))
	u.Fill(ui.Rect{X: head.X, Y: chart.Y, W: 1, H: chart.H}, 0, ui.Good)
	u.Line(2, colour, chart.trace(c)...)
	u.Dot(head, 3, ui.Good)
	for i, point := range c {
		at := chart.place(point.X, point.Y)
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
func (p *Panel) typePoint(u *ui.UI, row ui.Rect, f tuning.Field, c tuning.Curve, i int) {
	if u.Button(row.CutRight(row.H), ui.Button{Icon: ui.IconClose, Name: "Delete the point", Tip: "Delete the point", Flat: true, Disabled: len(c) == 1}) {
		p.set(u, f, withoutPoint(c, i))
	}
	u.Text(row.CutLeft(56), fmt.Sprint("Point ", i+1), note)
	number := func(r ui.Rect, label string, part func(*tuning.Point) *float64) {
		u.Text(r.CutLeft(36), label, faintNote)
		u.Field(r, ui.Field{
			Name: f.Key + " point " + label, Text: tomlfile.FormatNumber(*part(&c[i])), Style: ui.Style{Align: ui.Right},
			Commit: func(text string) (err error) {
				edited := slices.Clone(c)
				if *part(&edited[i]), err = parseNumber(label, text); err != nil {
					return err
				}
				return p.Preset.SetCurve(f, edited)
			},
		})
	}
	row.CutRight(6)
	number(row.Column(0, 2, margin), f.OverName(), func(p *tuning.Point) *float64 { return &p.X })
	number(row.Column(1, 2, margin), "value", func(p *tuning.Point) *float64 { return &p.Y })
}
