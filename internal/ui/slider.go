package ui

import (
	"cmp"
	"math"
	"strconv"

	"tunecade/internal/num"
	"tunecade/internal/schema"

	"github.com/hajimehoshi/ebiten/v2"
)

// Slider describes a number that is dragged. Shift, or the right button, drags ten times
// more finely. The wheel never moves it, and nor does a click on its knob.
type Slider struct {
	Name     string
	Value    float64
	Min, Max float64
	Step     float64 // a dragged value is a multiple of this, or of a tenth of it in a fine drag
	Whole    bool    // never a fraction, however fine the drag
	Log      bool    // equal distances are equal ratios
	Colour   Colour
	Notch    *float64 // a value to mark on the track, such as the saved one
}

// Drag is what the user did to a slider or a timeline on this frame.
// Every Changed lies between a Began and an Ended, which may fall on one frame.
type Drag struct {
	Value                 float64
	Began, Changed, Ended bool
	Held                  bool
}

// knee is the distance from Min at which a logarithmic scale stops being nearly linear.
func (s Slider) knee() float64 {
	if s.Min > 0 {
		return s.Min
	}
	return (s.Max - s.Min) / 100
}

func (s Slider) share(value float64) float64 {
	if s.Max <= s.Min {
		return 0
	}
	value = num.Clamp(value, s.Min, s.Max)
	if s.Log {
		return math.Log1p((value-s.Min)/s.knee()) / math.Log1p((s.Max-s.Min)/s.knee())
	}
	return (value - s.Min) / (s.Max - s.Min)
}

func (s Slider) value(share, step float64) float64 {
	switch {
	case share <= 0:
		return s.Min
	case share >= 1:
		return s.Max
	case s.Log:
		return s.round(s.Min+s.knee()*math.Expm1(share*math.Log1p((s.Max-s.Min)/s.knee())), step)
	}
	return s.round(s.Min+share*(s.Max-s.Min), step)
}

func (s Slider) round(value, step float64) float64 {
	return schema.Range{Min: s.Min, Max: s.Max, Whole: s.Whole}.Snap(value, step)
}

// knobRadius is larger for a finger.
func (u *UI) knobRadius(usual float64) float64 {
	if u.compact {
		return 9
	}
	return usual
}

// Slider shows s and reports how it was dragged.
func (u *UI) Slider(r Rect, s Slider) Drag {
	c := u.control(r, s.Name, strconv.FormatFloat(s.Value, 'f', -1, 64), "")
	knob := u.knobRadius(u.textSize(r) / 2)
	track := r.Pad(knob+2, 0)
	at := func(value float64) Point { return Point{X: track.X + track.W*s.share(value), Y: track.Centre().Y} }

	// A finger may mean to scroll, so it takes hold only when it moves along the track or is lifted.
	holds := c.Held && (!u.pointer.touch || u.pointer.dragsWidget || c.Released || math.Abs(c.At.X-c.From.X) > swipeThreshold)
	d := Drag{Value: s.Value, Began: holds && !u.pointer.dragsWidget, Ended: c.Released, Held: holds}
	step := cmp.Or(s.Step, math.Pow(10, math.Floor(math.Log10(s.Max-s.Min))-2))
	if push := u.sideways(c); push != 0 {
		d = Drag{Value: s.round(s.Value+push*step, step), Began: true, Ended: true}
	} else if holds && track.W > 0 {
		u.pointer.dragsWidget = true
		pace := 1.0
		if u.Mods()&Shift != 0 || c.Button == ebiten.MouseButtonRight {
			pace = 0.1
		}
		jumps := d.Began && pace == 1 && math.Abs(c.From.X-at(s.Value).X) > u.Target(2*knob+4)/2
		moved := c.Delta.X
		if d.Began {
			u.knobShare, moved = s.share(s.Value), c.At.X-c.From.X
		}
		if jumps {
			u.knobShare = (c.From.X - track.X) / track.W
		}
		u.knobShare += moved / track.W * pace
		if jumps || moved != 0 {
			d.Value = s.value(u.knobShare, step*pace)
		}
	}
	d.Changed = d.Value != s.Value

	bar, colour := track.Centred(track.W+4, 4), cmp.Or(s.Colour, Info)
	u.Fill(bar, 2, Border)
	u.Fill(bar.CutLeft(at(d.Value).X-bar.X), 2, colour)
	if s.Notch != nil {
		u.Fill(Around(at(*s.Notch), 2, 12), 0, Muted)
	}
	if c.Hovered || c.Held {
		u.Dot(at(d.Value), knob+4, colour.Alpha(0.3))
	}
	u.Dot(at(d.Value), knob, Ink)
	u.focusRing(r, c)
	return d
}
