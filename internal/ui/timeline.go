package ui

import (
	"math"
	"strconv"

	"tunecade/internal/num"
)

// Timeline describes a run, in ticks, with a playhead to drag along it.
type Timeline struct {
	Name  string
	To    int
	At    int
	Marks []Mark
}

// Mark is a moment worth finding on a [Timeline].
type Mark struct {
	Tick   int
	Colour Colour
	Tip    string
}

// Timeline shows t. The value of the drag is a whole tick. With Shift the playhead moves a tick for each unit dragged.
func (u *UI) Timeline(r Rect, t Timeline) Drag {
	p := u.target(r, u.identify(t.Name))
	u.report(r, t.Name, strconv.Itoa(t.At), false)
	track, span := r.Pad(6, 0), float64(max(1, t.To))
	x := func(tick float64) float64 { return track.X + track.W*num.Clamp(tick/span, 0, 1) }

	d := Drag{Value: float64(t.At), Began: p.Pressed, Ended: p.Released, Held: p.Held}
	if p.Held && track.W > 0 && (p.Pressed || p.Delta.X != 0) {
		tick := span * (p.At.X - track.X) / track.W
		if u.Mods()&Shift != 0 {
			tick = d.Value + p.Delta.X
		}
		d.Value = math.Round(num.Clamp(tick, 0, float64(t.To)))
		d.Changed = int(d.Value) != t.At
	}

	bar, middle := track.Centred(track.W, 6), r.Centre().Y
	u.Fill(bar, 3, Border)
	u.Fill(bar.CutLeft(x(d.Value)-bar.X), 3, Info)
	drawn := Rect{X: math.Inf(-1)}
	for i, m := range t.Marks {
		at := Around(Point{X: x(float64(m.Tick)), Y: middle}, 3, 16)
		if math.Abs(at.X-drawn.X) < 1 && m.Colour == t.Marks[i-1].Colour {
			continue // a drag leaves an edit on every tick
		}
		drawn = at
		u.Fill(at, 1, m.Colour)
		u.report(at, m.Tip, "", false)
		if p.Hovered && math.Abs(p.At.X-at.Centre().X) < 5 {
			u.Tooltip(at, m.Tip)
		}
	}
	u.Dot(Point{X: x(d.Value), Y: middle}, u.knobRadius(6), Ink)
	return d
}
